import type { TowerView } from '../../views/towerView'
import type { Frame } from '../frame'
import { pixelEdge, Raster } from '../Raster'
import { blockFigure } from '../scene/blocks'
import { objectBlocks, objectFigures } from '../scene/drawObjects'
import { drawLayers, drawTiles } from '../scene/drawScene'
import { drawFigure } from '../scene/drawStanding'
import { startPass, type Pass } from '../scene/pass'
import { isFar, type Scene } from '../scene/scene'
import { GROUND, UPRIGHT, WALL } from '../sprites/projection'
import { composeCrownAndBase } from './drawCrownAndBase'
import { drawLandscape } from './drawLandscape'
import { drawOpenings } from './drawOpenings'
import { repeatsOf } from './drawRing'

/** The tower cut open at its seam and laid flat. The frame spans its circumference, from column 0. */
export function drawUnrolled(scene: Scene, frame: Frame): void {
  const { bitmap, corner, scale } = frame
  const view = scene.view as TowerView
  const { circumference, rowHeight } = view
  const clock = { time: 0, nextChange: Infinity }
  const pass: Pass = startPass({ scene, raster: new Raster(bitmap, corner, scale), clock })

  // To the landscape it is a tower as wide as the picture.
  const centred = { ...corner, x: -Math.round(bitmap.width / 2) }
  const wide = { ...scene, view: { ...view, radiusAt: () => circumference / 2 } }
  drawLandscape(
    { scene: wide, raster: new Raster(bitmap, centred, scale), clock },
    { ...frame, corner: centred },
    0,
  )

  let middle = circumference / 2
  composeCrownAndBase(
    pass,
    (ring, side) => {
      const width = circumference / repeatsOf(ring)
      // What hangs inside a ring should show through one of its openings.
      if (side === 'far') middle = (Math.floor(repeatsOf(ring) / 2) + 0.5) * width
      else
        for (let i = 0; i < repeatsOf(ring); i++)
          pass.raster.drawUpright({ ...ring.art, width }, i * width, ring.top)
    },
    (sprite, y) => pass.raster.drawUpright(sprite, middle, y),
  )

  const rows = { x: 0, y: 0, width: bitmap.width, height: pixelEdge(scene.level.height * rowHeight * scale) }
  const raster = new Raster(bitmap, corner, scale, rows)
  if (raster.top < raster.bottom) drawLayers({ scene, raster, clock }, GROUND, drawOpenings)
  for (const kind of isFar(scene, scale) ? [] : [WALL, UPRIGHT])
    for (const stratum of scene.tileStrata.slice(1)) drawTiles(pass, stratum, kind)
  for (const block of objectBlocks(pass)) drawFigure(pass, blockFigure(scene, block, scale))
  for (const figure of objectFigures(pass)) drawFigure(pass, figure)
}
