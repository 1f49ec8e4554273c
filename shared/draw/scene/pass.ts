import { boundsOfPoints, type Point, type Rect, type Size } from '../../level/geometry'
import type { CellVisitor } from '../../views/tiling'
import type { Raster } from '../Raster'
import type { TileSprite } from '../sprites/projection'
import type { Clock } from '../sprites/SpriteSet'
import { formOf, shownCell } from './drawnJoins'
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
