import type { Level } from '../../level/level'
import { bitsOfRoles, ROLE_BIT } from '../../level/role'
import { thingsOf, type Thing } from '../../level/things'
import { sameJson } from '../../plainValues'
import type { RoleChunk } from '../changedRoleChunks'
import type { LevelShape } from '../progress/crossings'
import type { Device } from '../progress/devices'
import type { RoleMap } from '../RoleMap'
import { linksOf, type LevelLinks } from './brokenLinks'
import { listGoals, type Goal } from './listGoals'
import type { LowerStorey, Stage } from './lowerStorey'
import { namedGoalsOf, type NamedGoals } from './namedGoals'
import { PlatformStorey } from './PlatformStorey'
import { WalkStorey } from './walk/WalkStorey'

/** Past this many changed cells, starting again is quicker than sorting out what they affect. */
const MAX_TRACKED_CHANGES = 20_000
const SOLID_BITS = bitsOfRoles(['wall', 'oneWay', 'slopeUp', 'slopeDown'])

/** What the check needs of a level besides its cells. */
export interface LevelFacts {
  readonly things: readonly Thing[]
  readonly namedGoals: NamedGoals
  readonly links: LevelLinks
  readonly tileWidth: number
  readonly tileHeight: number
}

export function factsOf(level: Level, id: string): LevelFacts {
  const { tileWidth, tileHeight } = level
  return {
    things: thingsOf(level),
    namedGoals: namedGoalsOf(level),
    links: linksOf(level, id),
    tileWidth,
    tileHeight,
  }
}

interface Stock {
  readonly goals: readonly Goal[]
  /** By index. */
  readonly starts: readonly number[]
  readonly hasSolid: boolean
}

function createStorey(stage: Stage): LowerStorey {
  return stage.roles.rules.mode === 'platform' ? new PlatformStorey(stage) : new WalkStorey(stage)
}

const sameDevice = (a: Device, b: Device): boolean =>
  a.thing === b.thing &&
  a.isSwitched === b.isSwitched &&
  sameJson([a.targets, a.destination], [b.targets, b.destination])

/** One level of a game that is being checked. It keeps its moves until an edit comes that they depend on. */
export class CheckedLevel {
  readonly roles: RoleMap
  facts: LevelFacts
  /** Whether its cells have changed since it was last staged. */
  isEdited = true
  stage!: Stage
  storey!: LowerStorey

  #changed: number[] | null = null
  #stock: Stock | null = null

  constructor(roles: RoleMap, facts: LevelFacts) {
    this.roles = roles
    this.facts = facts
    roles.things = facts.things
  }

  get shape(): LevelShape {
    return { ...this.roles.rules, tileWidth: this.facts.tileWidth, tileHeight: this.facts.tileHeight }
  }

  get stock(): Stock {
    const { roles } = this
    return (this.#stock ??= {
      goals: listGoals(roles, this.facts.namedGoals),
      starts: roles.indicesWith(ROLE_BIT.start),
      hasSolid: roles.rules.mode === 'walk' || roles.bits.some((bits) => bits & SOLID_BITS),
    })
  }

  patch(chunk: RoleChunk): void {
    this.isEdited = true
    this.#stock = null
    this.roles.patch(chunk, (index, difference) => {
      if (!this.#changed || !(difference & ~(this.storey.unreadBits ?? 0))) return
      if (this.#changed.push(index) > MAX_TRACKED_CHANGES) this.#changed = null
    })
  }

  describe(facts: LevelFacts): void {
    // A speed or a path can change while no cell does.
    this.isEdited ||= facts.things !== this.facts.things
    this.facts = facts
    this.roles.things = facts.things
    this.#stock = null
  }

  /** `isNeighbourEdited` matters to a body, which meets the cells across an edge before it has crossed. */
  restage(stage: Stage, isNeighbourEdited: boolean): void {
    const before = this.#changed && this.stage
    const hasSameDevices =
      before?.devices.length === stage.devices.length &&
      stage.devices.every((each, i) => sameDevice(each, before.devices[i]!))
    const isAsItWas =
      hasSameDevices &&
      !this.isEdited &&
      !(isNeighbourEdited && this.roles.rules.mode === 'platform') &&
      sameJson([before.crossings, before.abilities], [stage.crossings, stage.abilities])
    if (isAsItWas) return
    // Moves name their devices, so those that are as they were stay the same objects.
    this.stage = hasSameDevices ? { ...stage, devices: before.devices } : stage
    if (this.#changed) this.storey.update(this.stage, this.#changed)
    else this.storey = createStorey(this.stage)
    this.#changed = []
    this.isEdited = false
  }
}
