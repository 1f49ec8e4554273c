import { ROLE_BIT } from '../../../level/role'
import { groupBy } from '../../../plainValues'
import type { Prize } from '../../check/problem'
import type { InLevel } from '../../check/wholeVerdict'
import type { PlayedLevel } from '../../session/PlayedLevel'

/** An exit or a coin that the check has found a way to. */
export type Goal = Prize & InLevel

/** Finds the goal in a cell. An object is in all of its cells. */
export class Goals {
  readonly #byLevel: ReadonlyMap<string, readonly Goal[]>
  readonly #byCell = new Map<string, Map<number, Goal[]>>()

  constructor(readonly all: readonly Goal[]) {
    this.#byLevel = groupBy(all, ({ level }) => level)
  }

  at({ id, roles }: PlayedLevel, index: number): readonly Goal[] {
    if (!(roles.bits[index]! & (ROLE_BIT.exit | ROLE_BIT.coin))) return NONE
    if (!this.#byCell.has(id)) {
      const cells = new Map<number, Goal[]>()
      const objects = roles.things.filter(({ role }) => role === 'exit' || role === 'coin')
      for (const goal of this.#byLevel.get(id) ?? []) {
        const object = objects.find(
          (thing) => thing.role === goal.role && thing.cells.some(({ x, y }) => x === goal.x && y === goal.y),
        )
        for (const cell of (object?.cells ?? [goal]).map((each) => roles.indexOf(each)))
          cells.set(cell, [...(cells.get(cell) ?? []), goal])
      }
      this.#byCell.set(id, cells)
    }
    return this.#byCell.get(id)!.get(index) ?? NONE
  }
}

const NONE: readonly Goal[] = []
