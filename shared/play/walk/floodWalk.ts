import type { Point } from '../../level/geometry'
import { MAX_HEIGHT } from '../../level/heights'
import type { Steps } from '../../level/level'
import { cellInLevel, neighbourSteps } from '../../level/neighbours'
import { isWalkable } from '../../level/role'
import { isStaggered } from '../../level/stagger'
import type { RoleMap } from '../RoleMap'
import { canStep } from './canStep'
import { spread } from './spread'

const RUNS_BETWEEN_PAUSES = 1 << 14

/** Spreads over flat ground, whole runs of a row at a time, which reads memory in order. */
class Flood {
  readonly reached: Uint8Array
  /** Cells that are open and touch the flood. */
  readonly seeds: number[] = []
  readonly #roles: RoleMap

  constructor(roles: RoleMap) {
    this.#roles = roles
    this.reached = new Uint8Array(roles.bits.length)
  }

  /** Staggered layouts have no runs, so they go cell by cell. */
  fillCell(index: number): void {
    const roles = this.#roles
    const { x, y } = roles.cellOf(index)
    this.reached[index] = 1
    for (const step of neighbourSteps(roles.rules, x, y)) {
      const cell = cellInLevel(roles.rules, { x: x + step.x, y: y + step.y })
      if (cell) this.#seedSpan(roles.indexOf(cell), roles.indexOf(cell))
    }
  }

  fillRun(index: number): void {
    const { reached } = this
    const { bits, rules } = this.#roles
    const { width, neighbours } = rules
    const rowStart = index - (index % width)
    const rowEnd = rowStart + width - 1
    let first = index
    let last = index
    reached[index] = 1
    while (first > rowStart && isWalkable(bits[first - 1]!)) reached[--first] = 1
    while (last < rowEnd && isWalkable(bits[last + 1]!)) reached[++last] = 1
    // A hexagon also touches the cells to its upper right and lower left.
    const slant = neighbours === 6 ? 1 : 0
    if (rowStart > 0) this.#seedSpan(first - width, Math.min(last + slant, rowEnd) - width)
    if (rowEnd + 1 < bits.length) this.#seedSpan(Math.max(first - slant, rowStart) + width, last + width)
    if (first === rowStart) this.fillCell(first)
    if (last === rowEnd) this.fillCell(last)
  }

  #seedSpan(first: number, last: number): void {
    const { reached } = this
    const { bits } = this.#roles
    let inRun = false
    for (let i = first; i <= last; i++) {
      const open = reached[i] === 0 && isWalkable(bits[i]!)
      if (open && !inRun) this.seeds.push(i)
      inRun = open
    }
  }
}

/** Marks with 1 every cell that can be walked to from a cell. Pauses now and then on a large level. */
export function* floodWalk(
  roles: RoleMap,
  from: Point,
  steps: Steps = roles.rules.steps,
): Generator<void, Uint8Array> {
  if (roles.heights && Math.min(steps.up, steps.down) < MAX_HEIGHT) {
    return yield* spread(roles.rules, {
      seeds: [roles.indexOf(from)],
      reached: new Uint8Array(roles.bits.length),
      passes: (here, there) => canStep(roles, here, there, steps),
    })
  }
  const flood = new Flood(roles)
  const { seeds, reached } = flood
  const byCell = isStaggered(roles.rules.layout)
  const fillSome = (): void => {
    for (let count = 0; seeds.length > 0 && count < RUNS_BETWEEN_PAUSES; count++) {
      const index = seeds.pop()!
      if (reached[index]) continue
      if (byCell) flood.fillCell(index)
      else flood.fillRun(index)
    }
  }
  flood.fillCell(roles.indexOf(from))
  for (fillSome(); seeds.length > 0; fillSome()) yield
  return reached
}
