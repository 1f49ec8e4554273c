import { finishJob } from '../../job'
import { clamp, modulo } from '../../level/geometry'
import { LEDGE_BITS, ROLE_BIT } from '../../level/role'
import { CELL, CELL_SHIFT } from '../platform/tuning'
import type { RoleMap } from '../RoleMap'
import { ledgeOf, type Ledge } from './ledges'
import { findMonsters, liftOf, type Earlier, type Mover } from './movers'

const NONE: readonly Mover[] = []

/** The movers that a body could meet in a step, by the row of its feet. */
class ByRow {
  private readonly rows: (Mover[] | undefined)[]

  constructor({ rules: { height, mode, physics } }: RoleMap, movers: readonly Mover[]) {
    this.rows = Array.from({ length: movers.length > 0 ? height + 1 : 1 })
    const tall = mode === 'walk' ? 1 : Math.ceil(physics.bodyHeight / physics.cellHeight)
    const fall = mode === 'walk' ? 1 : 1 + Math.ceil(physics.maxFallSpeed / physics.cellHeight / 30)
    for (const mover of movers) {
      const { bottom, top } = mover.track.bounds
      const last = clamp(((top + mover.height) >> CELL_SHIFT) + fall, 0, height)
      for (let row = clamp((bottom >> CELL_SHIFT) - tall - fall, 0, height); row <= last; row++)
        (this.rows[row] ??= []).push(mover)
    }
  }

  near(y: number): readonly Mover[] {
    return this.rows[clamp(y >> CELL_SHIFT, 0, this.rows.length - 1)] ?? NONE
  }
}

interface Patrols {
  readonly all: readonly Mover[]
  readonly rows: ByRow
}

/** All that moves in a level, as a function of the clock. Make a new one after each edit. */
export class Motion {
  readonly lifts: readonly Mover[]
  /** Those that crumble, blink or convey. Ice is only a role bit. */
  readonly ledges: readonly Ledge[]

  private readonly roles: RoleMap
  private readonly ledgeCells = new Map<number, Ledge>()
  private readonly liftRows: ByRow
  /** Found when first wanted, since that reads every cell. */
  private patrols: Patrols | null = null

  constructor(roles: RoleMap) {
    const things = roles.rules.mode === 'platform' ? roles.things : []
    this.roles = roles
    this.lifts = things.filter(({ role }) => role === 'lift').map((thing) => liftOf(roles, thing))
    this.liftRows = new ByRow(roles, this.lifts)
    this.ledges = things.filter(({ role }) => ROLE_BIT[role] & LEDGE_BITS && role !== 'slippery').map(ledgeOf)
    for (const ledge of this.ledges)
      for (const cell of ledge.thing.cells) this.ledgeCells.set(roles.indexOf(cell), ledge)
  }

  get monsters(): readonly Mover[] {
    return (this.patrols ?? finishJob(this.findPatrols())).all
  }

  ledgeAt(index: number): Ledge | undefined {
    return this.ledgeCells.get(index)
  }

  liftsNear(y: number): readonly Mover[] {
    return this.liftRows.near(y)
  }

  monstersNear(y: number): readonly Mover[] {
    return (this.patrols ?? finishJob(this.findPatrols())).rows.near(y)
  }

  /** How far right of `from` x is, the short way round, however many turns apart they are. */
  offset(x: number, from: number): number {
    const { wrap, width } = this.roles.rules
    const span = width * CELL
    return wrap ? modulo(x - from + span / 2, span) - span / 2 : x - from
  }

  /** Has the monsters that pace go on from where they were before an edit, so that painting turns them at once. */
  carryOn(before: Motion, clock: number): this {
    const monsters = new Map(before.patrols?.all.map((monster) => [monster.key, monster]))
    finishJob(this.findPatrols({ monsters, clock }))
    return this
  }

  /** Whoever can't afford to wait for `monsters` may run this beforehand, in slices. */
  *findPatrols(earlier?: Earlier): Generator<void, Patrols> {
    const all = yield* findMonsters(this.roles, earlier)
    return (this.patrols = { all, rows: new ByRow(this.roles, all) })
  }
}
