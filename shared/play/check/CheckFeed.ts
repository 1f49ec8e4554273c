import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { owesSlack } from '../../level/slack'
import { thingsOf, type Thing } from '../../level/things'
import type { LevelEntry } from '../../project/project'
import { changedRoleChunks, type RoleChunk } from '../changedRoleChunks'
import { switchedFromAfar } from '../progress/devices'
import { rulesOf, sameRules } from '../RoleMap'
import { factsOf } from './CheckedLevel'
import type { LiveCheck } from './LiveCheck'
import { namedGoalsOf, type NamedGoals } from './namedGoals'

/** About a millisecond of reading, so that sending a huge level never holds up painting. */
const CHUNKS_PER_MESSAGE = 96
const NO_WALLS: ReadonlySet<string> = new Set()

type Edit = 'setEntries' | 'setLevel' | 'setUnreadable' | 'patch'
/** A `LiveCheck`, here or in a worker. */
export type CheckTarget = { [Name in Edit]: (...values: Parameters<LiveCheck[Name]>) => void | Promise<void> }

interface Sent {
  /** Held weakly, so that a closed level can leave memory. It is then sent whole after its next edit. */
  readonly level: WeakRef<Level>
  readonly things: readonly Thing[]
  readonly namedGoals: NamedGoals
  readonly walls: ReadonlySet<string>
  readonly cellCount: number
  readonly owesSlack: boolean
}

const sameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, i) => item === b[i])

const factSources = (level: Level): unknown[] => [
  level.tileWidth,
  level.tileHeight,
  ...layersOfType(level, 'objects').map(({ layer }) => layer.objects),
]

/** Tells a check about a game's levels, and after an edit only what has changed. Await each call before the next. */
export class CheckFeed {
  readonly #check: CheckTarget
  readonly #sent = new Map<string, Sent>()
  #walls = new Map<string, Set<string>>()
  /** The level that is being painted has to outlast the stroke that replaces it. */
  #latest: Level | null = null

  constructor(check: CheckTarget) {
    this.#check = check
  }

  /** The levels that must be sent again, since switches elsewhere now link to other walls of theirs. */
  get stale(): string[] {
    return [...this.#sent].flatMap(([id, { walls }]) =>
      sameItems([...walls], [...this.#wallsIn(id)]) ? [] : id,
    )
  }

  get cellCount(): number {
    return [...this.#sent.values()].reduce((sum, { cellCount }) => sum + cellCount, 0)
  }

  get owesSlack(): boolean {
    return [...this.#sent.values()].some((sent) => sent.owesSlack)
  }

  async sendEntries(entries: readonly LevelEntry[]): Promise<void> {
    const listed = new Set(entries.map(({ id }) => id))
    for (const id of this.#sent.keys()) if (!listed.has(id)) this.#forget(id)
    await this.#check.setEntries(entries.map((entry) => ({ ...entry, kept: undefined })))
  }

  async sendFault(id: string, reason: string): Promise<void> {
    this.#forget(id)
    await this.#check.setUnreadable(id, reason)
  }

  async send(id: string, level: Level): Promise<void> {
    const sent = this.#sent.get(id)
    const was = sent?.level.deref()
    const before = was && sameRules(was, level) ? was : null
    const [things, namedGoals, walls] = [thingsOf(level), namedGoalsOf(level), this.#wallsIn(id)]
    const hasNewThings = !sameItems(sent?.things ?? [], things)
    const hasNewGoals = !sameItems(sent?.namedGoals ?? [], namedGoals)
    if (!before) await this.#check.setLevel(id, rulesOf(level), factsOf(level, id))
    else if (hasNewThings || hasNewGoals || !sameItems(factSources(before), factSources(level)))
      await this.#check.patch(id, [], factsOf(level, id))
    const batch: RoleChunk[] = []
    for (const chunk of changedRoleChunks(before, level, walls, sent?.walls))
      if (batch.push(chunk) === CHUNKS_PER_MESSAGE) await this.#check.patch(id, batch.splice(0))
    await this.#check.patch(id, batch)
    this.#latest = level
    this.#sent.set(id, {
      level: new WeakRef(this.#latest),
      things,
      namedGoals,
      walls,
      cellCount: level.width * level.height,
      owesSlack: owesSlack([level]),
    })
    if (
      hasNewThings &&
      [...things, ...(sent?.things ?? [])].some(({ links }) => links.some((link) => link.level))
    )
      this.#rewire()
  }

  #wallsIn(id: string): ReadonlySet<string> {
    return this.#walls.get(id) ?? NO_WALLS
  }

  #forget(id: string): void {
    if (this.#sent.delete(id)) this.#rewire()
  }

  #rewire(): void {
    this.#walls = switchedFromAfar([...this.#sent].map(([id, { things }]) => [id, things]))
  }
}
