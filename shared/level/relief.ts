import { roleReader } from './cellRoles'
import { modulo, type Rect } from './geometry'
import { heightAt, highestAround, highestHeight } from './heights'
import type { Level } from './level'
import { rampAt, type Ramp } from './ramps'

/** The shape of a level's ground. A wrapped level's columns may lie in a repeat. */
export interface Relief {
  readonly highest: number
  heightAt(x: number, y: number): number
  /** No cell of the range is higher, though none need be as high. */
  highestAround(cells: Rect): number
  rampAt(x: number, y: number): Pick<Ramp, 'step' | 'rise'> | null
  /** The cell is really higher, and its top has been cut away. */
  isCut(x: number, y: number): boolean
}

/** `null` for a flat level. All that lies above the height `ceiling` is cut away. */
export function reliefOf(level: Level, ceiling = Infinity): Relief | null {
  if (highestHeight(level) === 0) return null
  const { width, wrap } = level
  const roles = roleReader(level)
  const columnOf = (x: number): number => (wrap && (x < 0 || x >= width) ? modulo(x, width) : x)
  return {
    highest: Math.min(ceiling, highestHeight(level)),
    heightAt: (x, y) => Math.min(ceiling, heightAt(level, columnOf(x), y)),
    highestAround(cells) {
      const x = columnOf(cells.x)
      const pastSeam = wrap ? highestAround(level, { ...cells, x: x - width }) : 0
      return Math.min(ceiling, Math.max(pastSeam, highestAround(level, { ...cells, x })))
    },
    rampAt(x, y) {
      const ramp = rampAt(level, columnOf(x), y, roles)
      if (!ramp) return null
      const rise = Math.min(ramp.rise, ceiling - heightAt(level, columnOf(x), y))
      return rise > 0 ? { step: ramp.step, rise } : null
    },
    isCut: (x, y) => ceiling < Infinity && heightAt(level, columnOf(x), y) > ceiling,
  }
}
