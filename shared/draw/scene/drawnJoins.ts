/** A cell stores how it joins its square neighbours. Where a view gives it others, the joins are only drawn. */
import { blobIndexOf } from '../../level/blobTiles'
import { BUILT_IN_SLOT, materialOf, type Material } from '../../level/builtInTiles'
import {
  FLIP_DIAGONAL,
  FLIP_HORIZONTAL,
  FLIP_VERTICAL,
  makeCell,
  tileIdOf,
  type Cell,
} from '../../level/cell'
import type { Point } from '../../level/geometry'
import { joinedToRim } from '../../level/rim'
import { isStaggered } from '../../level/stagger'
import type { Tiling } from '../../views/tiling'
import { JOINED_HEX, PLAIN } from '../sprites/SpriteSet'
import { ownColumn, type Scene, type TileStratum } from './scene'

const rings = new WeakMap<Tiling, (readonly Point[])[]>()

function findRing(tiling: Tiling, x: number, y: number): readonly Point[] {
  const sides = tiling.across(x, y)
  if (sides.length === 6) return sides
  return sides.flatMap((side, i) => {
    const onward = tiling.across(x + side.x, y + side.y)[(i + 1) % 4]!
    return [side, { x: side.x + onward.x, y: side.y + onward.y }]
  })
}

/** The steps to all cells that touch one, at a side or a corner, clockwise from its first side. */
export function ringAround(tiling: Tiling, x: number, y: number): readonly Point[] {
  let byParity = rings.get(tiling)
  if (!byParity) rings.set(tiling, (byParity = []))
  return (byParity[(x & 1) | ((y & 1) << 1)] ??= findRing(tiling, x, y))
}

/** A bit for each step that leads to more of the material. */
function joinsAlong(
  { level }: Scene,
  stratum: TileStratum,
  material: Material,
  x: number,
  y: number,
  steps: readonly Point[],
): number {
  let joins = 0
  for (let i = 0; i < steps.length; i++) {
    const step = steps[i]!
    const column = level.wrap ? ownColumn(level, x + step.x) : x + step.x
    if (materialOf(stratum.cellAt(column, y + step.y)) === material) joins |= 1 << i
  }
  return joins
}

/** Hexagons join built-in terrain along all six sides. */
export function formOf(scene: Scene, stratum: TileStratum, cell: Cell, x: number, y: number): number {
  const { tiling } = scene
  const material = tiling.corners.length === 6 ? materialOf(cell) : undefined
  if (material?.kind !== 'joined') return PLAIN
  return JOINED_HEX + joinsAlong(scene, stratum, material, x, y, tiling.across(x, y))
}

/** The built-in ramps are drawn rising to the north. */
function facingUphill(cell: Cell, uphill: Point | undefined): Cell {
  if (!uphill) return cell
  const sideways = uphill.x > 0 ? FLIP_DIAGONAL | FLIP_HORIZONTAL : FLIP_DIAGONAL
  return makeCell(BUILT_IN_SLOT, tileIdOf(cell), uphill.y === 0 ? sideways : uphill.y > 0 ? FLIP_VERTICAL : 0)
}

/** Staggered diamonds join the cells that lie around them on screen, and ramps seen from above face uphill. */
export function shownCell(scene: Scene, stratum: TileStratum, cell: Cell, x: number, y: number): Cell {
  const { level, view, relief } = scene
  if (relief && materialOf(cell)?.role === 'ramp') return facingUphill(cell, relief.rampAt(x, y)?.step)
  if (level.rim) return joinedToRim(level, stratum.cellAt, cell, x, y)
  // The tile's art is turned with the view.
  const tiling = scene.tiling.turn?.unturned ?? scene.tiling
  const isDiamond = view.ownLayout && isStaggered(level.layout) && tiling.corners.length === 4
  const material = isDiamond ? materialOf(cell) : undefined
  if (material?.kind !== 'joined') return cell
  const steps = ringAround(tiling, x, y)
  return makeCell(
    BUILT_IN_SLOT,
    material.tileId + blobIndexOf(joinsAlong(scene, stratum, material, x, y, steps)),
  )
}
