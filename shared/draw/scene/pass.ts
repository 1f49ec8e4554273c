import { materialOf } from '../../level/builtInTiles'
import type { Cell } from '../../level/cell'
import { boundsOfPoints, type Point, type Rect, type Size } from '../../level/geometry'
import { HEX_STEPS } from '../../level/neighbours'
import type { CellVisitor } from '../../views/tiling'
import type { Raster } from '../Raster'
import type { TileSprite } from '../sprites/projection'
import { JOINED_HEX, PLAIN, type Clock } from '../sprites/SpriteSet'
import { ownColumn, type Scene, type TileStratum } from './scene'

/** One go at drawing part of a scene. */
export interface Pass {
  readonly scene: Scene
  readonly raster: Raster
  readonly clock: Clock
  /** Hears of each tile just after it is drawn. Picking listens, so it can't disagree with the picture. */
  readonly onDrawn?: (x: number, y: number, kind: number) => void
}

const NO_OFFSET: Point = { x: 0, y: 0 }

/** Visits the cells from whose centres something of the given reach could touch the part being drawn. */
export function forEachCellNear(
  { scene, raster }: Pass,
  reach: Size,
  visit: CellVisitor,
  offset = NO_OFFSET,
  cells: Rect = scene.cells,
): void {
  const { x, y, width, height } = raster.world
  const near = {
    x: x - offset.x - reach.width,
    y: y - offset.y - reach.height,
    width: width + 2 * reach.width,
    height: height + 2 * reach.height,
  }
  scene.tiling.forEachCell(near, cells, visit)
}

export function halfCell({ tiling }: Scene): Size {
  const { width, height } = boundsOfPoints(tiling.corners)
  return { width: width / 2, height: height / 2 }
}

/** The hex view joins built-in terrain along all six sides. That is only drawing: no cell changes. */
function formOf({ level, tiling }: Scene, stratum: TileStratum, cell: Cell, x: number, y: number): number {
  const material =
    tiling.corners.length === HEX_STEPS.length && tiling.wallHeight > 0 ? materialOf(cell) : undefined
  if (material?.kind !== 'joined') return PLAIN
  let joins = 0
  for (let side = 0; side < HEX_STEPS.length; side++) {
    const step = HEX_STEPS[side]!
    const column = level.wrap ? ownColumn(level, x + step.x) : x + step.x
    if (materialOf(stratum.cellAt(column, y + step.y)) === material) joins |= 1 << side
  }
  return JOINED_HEX + joins
}

/** The sprite of a stratum's cell, which may lie in a repeat; `null` if it is empty. */
export function spriteAt(
  { scene, clock }: Pass,
  stratum: TileStratum,
  x: number,
  y: number,
  form?: number,
): TileSprite | null {
  const column = ownColumn(scene.level, x)
  const cell = stratum.cellAt(column, y)
  if (cell === 0) return null
  const sprites = column === x ? stratum.sprites : stratum.repeatSprites
  return sprites.get(cell, clock, form ?? formOf(scene, stratum, cell, column, y))
}

export function startPass(pass: Pass): Pass {
  for (const { sprites, repeatSprites } of pass.scene.tileStrata) {
    sprites.setScale(pass.raster.scale, pass.scene.library.rough)
    repeatSprites.setScale(pass.raster.scale, pass.scene.library.rough)
  }
  return pass
}
