import { tileIdOf } from '../level/cell'
import { getCell } from '../level/cellGrid'
import type { RoleReader } from '../level/cellRoles'
import { modulo, type Point } from '../level/geometry'
import { heightAt, isFlat } from '../level/heights'
import { layersOfType } from '../level/layerTree'
import type { Level } from '../level/level'
import { cellsOnLevelGrid } from '../level/ownGrid'
import { rampAt } from '../level/ramps'
import { rimAt } from '../level/rim'
import { ROLE_BIT } from '../level/role'
import { roleOfTile, tilesetOf } from '../level/tileRoles'
import { PLAIN_WALL_HEIGHT } from '../level/wallHeight'
import { DIAGONAL } from './shadowCase'
import { litAsLaid, shadowSteps } from './shadowSteps'

/** How a view shows the cells that cast. */
export interface Sight {
  readonly ownLayout: boolean
  /** All above this height is cut away. */
  readonly ceiling: number
}

export const WHOLE_LEVEL: Sight = { ownLayout: true, ceiling: Infinity }

/** The column inside the level, or -1 for a position outside it. */
export function columnAt({ width, height, wrap }: Level, x: number, y: number): number {
  if (y < 0 || y >= height) return -1
  return x >= 0 && x < width ? x : wrap ? modulo(x, width) : -1
}

/** Reads the height of a cell's tallest wall, in steps. */
export function wallHeightReader(level: Level): (x: number, y: number) => number {
  const layers = layersOfType(level, 'tiles')
  return (x, y) =>
    layers.reduce((tallest, { layer, role }) => {
      const cell = getCell(cellsOnLevelGrid(level, layer), x, y)
      if (!cell || (role ?? roleOfTile(level, cell)) !== 'wall') return tallest
      const own = layer.wallHeight ?? tilesetOf(level, cell)?.tiles[tileIdOf(cell)]?.wallHeight
      return Math.max(tallest, own ?? PLAIN_WALL_HEIGHT)
    }, 1)
}

/** Reads a cell's cast: its shadow falls on each neighbour whose top is lower. Past the level's rim lies height 0. */
export function castReader(
  level: Level,
  roles: Pick<RoleReader, 'at'>,
  { ownLayout, ceiling } = WHOLE_LEVEL,
): (x: number, y: number) => number {
  const steps = shadowSteps(litAsLaid(level, ownLayout))
  const flat = isFlat(level) && !level.rim
  const wallHeightAt = wallHeightReader(level)
  const groundAt = (x: number, y: number): number => rimAt(level, x, y)?.ground ?? heightAt(level, x, y)
  const bitsAt = (x: number, y: number): number => {
    const beyond = rimAt(level, x, y)
    return beyond ? (beyond.wallHeight ? ROLE_BIT.wall : 0) : roles.at(x, y)
  }
  const topOf = (x: number, y: number, bits: number): number => {
    if (flat) return bits & ROLE_BIT.wall ? PLAIN_WALL_HEIGHT : 0
    const ground = groundAt(x, y)
    if (ground > ceiling) return ceiling
    return ground + (bits & ROLE_BIT.wall ? (rimAt(level, x, y)?.wallHeight ?? wallHeightAt(x, y)) : 0)
  }

  /** A ramp takes no shadow from the ground that it rises to, nor from the diagonal beside that. */
  const climbsTo = (x: number, y: number, way: number, top: number): boolean => {
    const ramp = rampAt(level, x, y, roles)
    if (!ramp || heightAt(level, x, y) + ramp.rise < top) return false
    const leadsThere = (step: Point): boolean => step.x === ramp.step.x && step.y === ramp.step.y
    const behind = steps.behind(x, y)
    return 1 << way === DIAGONAL ? behind.some(leadsThere) : leadsThere(behind[way]!)
  }

  return (x, y) => {
    const own = bitsAt(x, y)
    const top = topOf(x, y, own)
    if (top === 0) return 0
    const ahead = steps.ahead(x, y)
    let cast = 0
    for (let way = 0; way < ahead.length; way++) {
      const row = y + ahead[way]!.y
      const inside = columnAt(level, x + ahead[way]!.x, row)
      const column = inside >= 0 ? inside : rimAt(level, x + ahead[way]!.x, row)?.x
      if (column !== undefined) {
        const bits = bitsAt(column, row)
        if (topOf(column, row, bits) >= top) continue
        // Walls on one ground are one building, whatever their heights, as they are in a flat level.
        if (own & bits & ROLE_BIT.wall && groundAt(x, y) === groundAt(column, row)) continue
        if (bits & ROLE_BIT.ramp && climbsTo(column, row, way, top)) continue
      }
      cast |= 1 << way
    }
    return cast
  }
}
