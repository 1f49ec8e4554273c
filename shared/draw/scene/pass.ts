import type { Cell } from '../../level/cell'
import { boundsOfPoints, type Point, type Rect, type Size } from '../../level/geometry'
import type { Hills } from '../../views/Hills'
import { LEVEL_GROUND } from '../footing'
import type { Raster } from '../Raster'
import { GROUND, WALL, type TileSprite } from '../sprites/projection'
import type { Clock } from '../sprites/SpriteSet'
import { formOf, shownCell } from './drawnJoins'
import { isFar, ownColumn, standingReach, type Scene, type TileStratum } from './scene'
import { mainSpriteAt } from './stackedSprites'
import { pieceSpriteAt } from './standingPieces'
import { horizonAt, surveyHills, type Plot, type Survey } from './survey'

/** One go at drawing part of a scene. */
export interface Pass {
  readonly scene: Scene
  readonly raster: Raster
  readonly clock: Clock
  /** Hears of each tile just after it is drawn. Picking listens, so it can't disagree with the picture. */
  readonly onDrawn?: (x: number, y: number, kind: number) => void
  /** See `plotsNear`. */
  survey?: Survey
}

const NO_OFFSET: Point = { x: 0, y: 0 }

/** Among hills, the cells in sight. One survey serves all that is drawn in a pass. */
export function plotsNear(pass: Pass, hills: Hills, reach: Size): readonly Plot[] {
  const { scene, raster } = pass
  let { survey } = pass
  if (!survey || survey.reach.width < reach.width || survey.reach.height < reach.height) {
    const usual = survey?.reach ?? standingReach(scene)
    const wanted = { width: Math.max(usual.width, reach.width), height: Math.max(usual.height, reach.height) }
    survey = pass.survey = surveyHills(scene, hills, raster, wanted)
  }
  return survey.plots
}

/** Among hills, the centre is lifted, and `depth` is where it lies on the plane. */
type Visitor = (x: number, y: number, centreX: number, centreY: number, depth?: number) => void

/**
 * Visits the cells from whose centres something of the given reach could touch the part being drawn. Meanwhile
 * the raster has the cell's footing, so what is drawn slopes with it and is hidden by higher ground in front.
 */
export function forEachCellNear(
  pass: Pass,
  reach: Size,
  visit: Visitor,
  offset = NO_OFFSET,
  cells: Rect = pass.scene.cells,
): void {
  const { scene, raster } = pass
  const { x, y, width, height } = raster.world
  const near = {
    x: x - offset.x - reach.width,
    y: y - offset.y - reach.height,
    width: width + 2 * reach.width,
    height: height + 2 * reach.height,
  }
  if (!scene.hills) return scene.tiling.forEachCell(near, cells, visit)
  const withOffset = { width: reach.width + Math.abs(offset.x), height: reach.height + Math.abs(offset.y) }
  for (const plot of plotsNear(pass, scene.hills, withOffset)) {
    const { centreX, slope } = plot
    const centreY = plot.centreY - plot.lift
    if (centreX < near.x || centreX > near.x + near.width || centreY < near.y) continue
    if (centreY - (slope?.rise ?? 0) > near.y + near.height || plot.cut) continue
    if (
      plot.x < cells.x ||
      plot.x >= cells.x + cells.width ||
      plot.y < cells.y ||
      plot.y >= cells.y + cells.height
    )
      continue
    raster.footing = plot
    visit(plot.x, plot.y, centreX, centreY, plot.centreY)
  }
  raster.footing = LEVEL_GROUND
}

/** Gives the raster the footing of something that stands anywhere on the plane, and spans part of it. */
export function standAt(
  pass: Pass,
  foot: Point,
  lift: number,
  span: readonly [from: number, to: number],
): void {
  const { scene, raster } = pass
  if (!scene.hills || isFar(scene, raster.scale)) return
  const plots = plotsNear(pass, scene.hills, halfCell(scene))
  raster.footing = { horizon: horizonAt(scene, raster, plots, foot, lift, span), slope: null }
}

/** Draws a cell's sprite on the raster's footing. On a ramp, ground slopes and what stands is halfway up. */
export function drawTile(
  { scene, raster }: Pass,
  stratum: TileStratum,
  sprite: TileSprite,
  x: number,
  y: number,
  atX: number,
  atY: number,
  cell?: Cell,
): void {
  const { slope } = raster.footing
  if (!slope || sprite.kind === WALL) return raster.drawUpright(sprite, atX, atY)
  if (sprite.kind !== GROUND) return raster.drawUpright(sprite, atX, atY - slope.rise / 2)
  const column = ownColumn(scene.level, x)
  const ramp = (column === x ? stratum.sprites : stratum.repeatSprites).ramps.get(
    cell ?? stratum.cellAt(column, y),
    slope,
  )
  raster.drawSprite(ramp?.deck ?? sprite, atX, atY)
  if (ramp?.treads) raster.drawUpright(ramp.treads, atX, atY)
}

export function halfCell({ tiling }: Scene): Size {
  const { width, height } = boundsOfPoints(tiling.corners)
  return { width: width / 2, height: height / 2 }
}

/** The sprite of a stratum's cell, which may lie in a repeat; `null` if it is empty. */
export function spriteAt(
  pass: Pass,
  stratum: TileStratum,
  x: number,
  y: number,
  form?: number,
): TileSprite | null {
  if (stratum.stacked) return mainSpriteAt(pass, stratum, x, y, form)
  const { scene, raster, clock } = pass
  const column = ownColumn(scene.level, x)
  const cell = stratum.cellAt(column, y)
  if (cell === 0) return null
  if (scene.library.pieces) {
    const piece = pieceSpriteAt(scene, stratum, cell, { x, y }, { clock, scale: raster.scale })
    if (piece !== undefined) return piece
  }
  const sprites = column === x ? stratum.sprites : stratum.repeatSprites
  if (form !== undefined) return sprites.get(cell, clock, form)
  return sprites.get(
    shownCell(scene, stratum, cell, column, y),
    clock,
    formOf(scene, stratum, cell, column, y),
  )
}

export function startPass(pass: Pass): Pass {
  for (const { sprites, repeatSprites } of pass.scene.tileStrata) {
    sprites.setScale(pass.raster.scale, pass.scene.library.rough)
    repeatSprites.setScale(pass.raster.scale, pass.scene.library.rough)
  }
  return pass
}
