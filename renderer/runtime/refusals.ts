import type { Point } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { cellInLevel } from '../../shared/level/neighbours'

/** `kind` says what they are, for the error that lists them. */
export function named<T extends { readonly name: string }>(all: readonly T[], name: string, kind: string): T {
  const [found, twin] = all.filter((each) => each.name === name)
  if (twin) throw new RangeError(`More than one ${kind} is named "${name}": rename one in Belfry`)
  if (found) return found
  const choices = all.length > 0 ? `use ${all.map((each) => `"${each.name}"`).join(', ')}` : 'there are none'
  throw new RangeError(`There is no ${kind} "${name}": ${choices}`)
}

/** The cell that holds a point, round the seam of a level that wraps. */
export function cellHolding(level: Level, { x, y }: Point): Point | null {
  return Number.isFinite(x + y) ? cellInLevel(level, { x: Math.floor(x), y: Math.floor(y) }) : null
}

export function cellOrRefuse(level: Level, point: Point): Point {
  const cell = cellHolding(level, point)
  if (cell) return cell
  const { name, width, height } = level
  throw new RangeError(`There is no cell ${point.x}, ${point.y} in "${name}", which is ${width} × ${height}`)
}
