import type { Actor } from '../actor'
import { ANY_KIND, GROUND } from '../sprites/projection'
import { blendedGround } from './blendedGround'
import { blockFigure, isBlock } from './blocks'
import { drawBoard } from './drawBoard'
import { drawBrinks } from './drawBrinks'
import { drawCliffs } from './drawCliffs'
import { drawContours, drawHeightNumbers } from './drawHeightMarks'
import { drawLedges } from './drawLedges'
import { drawGrid, drawWash } from './drawMarks'
import { drawFlatObjects, drawImageLayer, objectFigures, type Figure } from './drawObjects'
import { drawOverview } from './drawOverview'
import { drawShadows, withSideShadow } from './drawShadows'
import { drawStacked } from './drawStacked'
import { drawFigure, drawStanding } from './drawStanding'
import { drawTile, forEachCellNear, spriteAt, startPass, type Pass } from './pass'
import { isFar, type Scene, type Stratum, type TileStratum } from './scene'

export function actorFigure(scene: Scene, actor: Actor, scale: number): Figure {
  if (isBlock(actor)) return blockFigure(scene, actor, scale)
  const { view, library, hills } = scene
  const { x, y } = view.gridToWorld(actor.feet)
  return {
    x,
    y,
    depth: y,
    lift: hills?.walkingLiftAt({ x, y }) ?? 0,
    sprite: library.actorSprite(actor, scale),
  }
}

export function drawTiles(pass: Pass, stratum: TileStratum, kinds: number): void {
  if (stratum.stacked) return drawStacked(pass, stratum, kinds)
  const { offset } = stratum
  const drawCell = (x: number, y: number, centreX: number, centreY: number): void => {
    const sprite = spriteAt(pass, stratum, x, y)
    if (!sprite || !(sprite.kind & kinds)) return
    const shown =
      sprite.kind === GROUND ? withSideShadow(pass, blendedGround(pass, stratum, sprite, x, y), x, y) : sprite
    drawTile(pass, stratum, shown, x, y, centreX + offset.x, centreY + offset.y)
    pass.onDrawn?.(x, y, sprite.kind)
  }
  forEachCellNear(pass, pass.scene.library.reach, drawCell, offset)
}

/** One layer alone, with no shadows or marks. */
export function drawStratum(pass: Pass, stratum: Stratum, kinds: number): void {
  if (stratum.type === 'image') drawImageLayer(pass, stratum)
  else if (stratum.type === 'objects') drawFlatObjects(pass, stratum)
  else drawTiles(pass, stratum, kinds)
}

function drawGroundShade(pass: Pass): void {
  drawLedges(pass)
  drawShadows(pass)
  // Picking listens for tiles, and would take shade for one.
  if (!pass.onDrawn) drawBrinks(pass)
}

/** The layers in their order, as far as they hold the given kinds of tile, with shadows and marks. `onBricks` follows the first. */
export function drawLayers(pass: Pass, kinds: number, onBricks?: (pass: Pass) => void): void {
  const { scene } = pass
  const far = isFar(scene, pass.raster.scale)
  const shadowsUnder =
    kinds === ANY_KIND ? scene.tileStrata.find(({ aboveShadows }) => aboveShadows) : undefined
  if (far && scene.tileStrata.length === 0) drawOverview(pass)
  if (!far && scene.tileStrata.length === 0) drawCliffs(pass)
  for (const stratum of scene.strata) {
    if (stratum.type !== 'tiles') drawStratum(pass, stratum, kinds)
    else if (!far) {
      if (stratum === scene.tileStrata[0]) drawCliffs(pass)
      if (stratum === shadowsUnder) drawGroundShade(pass)
      drawTiles(pass, stratum, kinds)
      if (stratum === scene.strata[0]) onBricks?.(pass)
    } else if (stratum === scene.tileStrata[0]) drawOverview(pass)
  }
  if (far) return
  if (!shadowsUnder) drawGroundShade(pass)
  drawWash(pass)
  drawGrid(pass)
  drawContours(pass)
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
  else for (const figure of figures) drawFigure(pass, figure)
  if (!far) drawHeightNumbers(pass)
}
