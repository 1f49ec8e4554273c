import type { Actor } from '../actor'
import { ANY_KIND, GROUND } from '../sprites/projection'
import { drawBoard } from './drawBoard'
import { drawGrid, drawShadows, drawWash } from './drawMarks'
import { drawFlatObjects, drawImageLayer, objectFigures, type Figure } from './drawObjects'
import { drawOverview, isFar } from './drawOverview'
import { forEachCellNear, spriteAt, startPass, type Pass } from './pass'
import { offsetSlack, type Scene, type TileStratum } from './scene'

export function actorFigure({ view, library }: Scene, actor: Actor, scale: number): Figure {
  const { x, y } = view.gridToWorld(actor.feet)
  return { x, y, sprite: library.actorSprite(actor, scale) }
}

export function drawTiles(pass: Pass, stratum: TileStratum, kinds: number): void {
  const { offset } = stratum
  const drawCell = (x: number, y: number, centreX: number, centreY: number): void => {
    const sprite = spriteAt(pass, stratum, x, y)
    if (!sprite || !(sprite.kind & kinds)) return
    pass.raster.drawSprite(sprite, centreX + offset.x, centreY + offset.y)
    pass.onDrawn?.(x, y, sprite.kind)
  }
  forEachCellNear(pass, pass.scene.library.reach, drawCell, offset)
}

/** The layers in their order, as far as they hold the given kinds of tile, with shadows and marks. */
export function drawLayers(pass: Pass, kinds: number): void {
  const { scene } = pass
  const far = isFar(scene, pass.raster.scale)
  const shadowsUnder =
    kinds === ANY_KIND ? scene.tileStrata.find(({ aboveShadows }) => aboveShadows) : undefined
  if (far && scene.tileStrata.length === 0) drawOverview(pass)
  for (const stratum of scene.strata) {
    if (stratum.type === 'image') drawImageLayer(pass, stratum)
    else if (stratum.type === 'objects') drawFlatObjects(pass, stratum)
    else if (!far) {
      if (stratum === shadowsUnder) drawShadows(pass)
      drawTiles(pass, stratum, kinds)
    } else if (stratum === scene.tileStrata[0]) drawOverview(pass)
  }
  if (far) return
  if (!shadowsUnder) drawShadows(pass)
  drawWash(pass)
  drawGrid(pass)
}

/** Walls, props, things and figures, from back to front across all layers. */
function drawStanding(pass: Pass, figures: readonly Figure[]): void {
  const { scene, raster } = pass
  const slack = offsetSlack(scene)
  const reach = { width: scene.library.reach.width + slack, height: scene.library.reach.height + slack }
  const waiting = figures.map(({ x, y, sprite }) => ({
    depth: y,
    draw: (): void => raster.drawSprite(sprite, x, y),
  }))
  const drawCell = (x: number, y: number, centreX: number, centreY: number): void => {
    for (const stratum of scene.tileStrata) {
      const sprite = spriteAt(pass, stratum, x, y)
      if (!sprite || sprite.kind === GROUND) continue
      raster.drawSprite(sprite, centreX + stratum.offset.x, centreY + stratum.offset.y)
      pass.onDrawn?.(x, y, sprite.kind)
    }
  }
  // Lines of cells already come from back to front, except where figures or wide art cut across them.
  if (waiting.length === 0 && scene.tiling.levelLines) return forEachCellNear(pass, reach, drawCell)
  forEachCellNear(pass, reach, (x, y, centreX, centreY) => {
    const stands = scene.tileStrata.some(
      (stratum) => (spriteAt(pass, stratum, x, y)?.kind ?? GROUND) !== GROUND,
    )
    // A figure level with a cell stands in front of it.
    if (stands) waiting.push({ depth: centreY - 1e-6, draw: () => drawCell(x, y, centreX, centreY) })
  })
  for (const { draw } of waiting.sort((a, b) => a.depth - b.depth)) draw()
}

/** Draws the part of a flat view that the pass's raster covers. */
export function drawScene(pass: Pass, actors: readonly Actor[] = []): void {
  const { scene, raster } = startPass(pass)
  const far = isFar(scene, raster.scale)
  const raised = scene.tiling.wallHeight > 0
  const figures = [...objectFigures(pass), ...actors.map((actor) => actorFigure(scene, actor, raster.scale))]
  raster.clear(scene.look.background)
  if (!far) drawBoard(pass)
  drawLayers(pass, raised ? GROUND : ANY_KIND)
  if (raised && !far) drawStanding(pass, figures)
  else for (const { x, y, sprite } of figures) raster.drawSprite(sprite, x, y)
}
