import { EMPTY, withoutFlips, type Cell } from '../../level/cell'
import { roleReader, type RoleMark } from '../../level/cellRoles'
import type { Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import { MONSTER_BITS, ROLE_BIT } from '../../level/role'
import { idOfTile, thingsOf, type Thing } from '../../level/things'
import { withBuiltInTiles } from '../../level/withBuiltInTiles'
import { sameJson } from '../../plainValues'
import { changedRoleChunks } from '../changedRoleChunks'
import type { Stage } from '../check/lowerStorey'
import { Motion } from '../motion/Motion'
import { thingKey } from '../motion/movers'
import type { Crossing } from '../progress/crossings'
import type { Device } from '../progress/devices'
import { looksUsed, type Progress } from '../progress/progress'
import { RoleMap, sameRules } from '../RoleMap'
import { LedgePicture, type Moment } from './LedgePicture'
import { homesOf, liftThings } from './liftThings'
import { asPainted, needsMark, restyle, usedLook, withPictures, type Piece } from './restyle'

/** What a level owes to the rest of its game. */
export interface Surroundings {
  readonly devices: readonly Device[]
  readonly crossings: readonly Crossing[]
  readonly abilities: readonly string[]
}

const NOTHING: readonly never[] = []

function byCell<T>(items: readonly T[], thingOf: (item: T) => Thing, roles: RoleMap): Map<number, T[]> {
  const cells = new Map<number, T[]>()
  for (const item of items) {
    for (const cell of thingOf(item).cells)
      if (!cells.get(roles.indexOf(cell))?.push(item)) cells.set(roles.indexOf(cell), [item])
  }
  return cells
}

const switchedWalls = ({ devices }: Surroundings): Set<string> =>
  new Set(devices.flatMap(({ thing }) => (thing.role === 'wall' ? thing.id : [])))

/** A speed or a path can change while no cell does. */
const motionsOf = (things: readonly Thing[]): unknown[] => things.flatMap(({ motion }) => motion ?? [])

const pieceAt = (mark: RoleMark): Piece => ({ ...mark, id: idOfTile(mark.role, mark) })

/** One level of a run: what its cells mean, what has been collected there, and how it looks by now. */
export class PlayedLevel implements Omit<Stage, 'rolesOf'>, Surroundings {
  level: Level
  roles: RoleMap
  devices: readonly Device[] = NOTHING
  crossings: readonly Crossing[] = NOTHING
  abilities: readonly string[] = NOTHING
  /** The game that is being played in it, whose clock its ledges are shown at. */
  moment: Moment | null = null
  moverArt: ReadonlyMap<string, Cell> = new Map()
  /** The switches that are on and the checkpoint that counts, where their own art can't show it. */
  marked: readonly Piece[] = NOTHING
  readonly collected = new Map<string, Piece>()

  #pictured!: Level
  #shown!: Level
  readonly #ledges = new LedgePicture()
  /** By id, what looks otherwise than it was painted, coins apart. */
  #used: ReadonlyMap<string, Piece> = new Map()
  #movers: readonly RoleMark[] | null = null
  #starts: readonly RoleMark[] | null = null
  #devices = new Map<number, Device[]>()
  #objects = new Map<number, Thing[]>()

  constructor(
    readonly id: string,
    level: Level,
    surroundings: Surroundings,
  ) {
    this.level = level
    this.roles = RoleMap.of(level, switchedWalls(surroundings))
    this.#settle(surroundings)
  }

  /** The level without what has been taken and what moves about, and with its doors open and its switches on. */
  get shown(): Level {
    return this.moment ? this.#ledges.of(this.#shown, this.moment) : this.#shown
  }

  devicesAt(index: number): readonly Device[] {
    return this.#devices.get(index) ?? NOTHING
  }

  /** The coins or the checkpoints in a cell, whether tiles or objects. */
  piecesAt(index: number, role: 'coin' | 'checkpoint'): Piece[] {
    if (!(this.roles.bits[index]! & ROLE_BIT[role])) return []
    const objects = this.#objects.get(index)?.filter((thing) => thing.role === role) ?? []
    const cell = this.roles.cellOf(index)
    const isTile = objects.length === 0 || roleReader(this.level).at(cell.x, cell.y) & ROLE_BIT[role]
    return isTile ? [pieceAt({ role, ...cell }), ...objects] : objects
  }

  /** Says whether there was a coin left to take. */
  collect(index: number): boolean {
    const coins = this.piecesAt(index, 'coin').filter(({ id }) => !this.collected.has(id))
    for (const coin of coins) this.collected.set(coin.id, coin)
    this.#shown = restyle(this.#shown, this.#pictured, coins, usedLook)
    return coins.length > 0
  }

  /** Brings `shown` up to date. Only what has changed is touched, so the rest of the picture needn't be redrawn. */
  show(progress: Progress): void {
    const { checkpoint } = progress
    const lit = checkpoint?.level === this.id ? this.#checkpointsAt(checkpoint) : []
    const devices = this.devices.filter((device) => looksUsed(progress, device)).map(({ thing }) => thing)
    const [before, now] = [this.#used, new Map([...devices, ...lit].map((piece) => [piece.id, piece]))]
    const only = (these: typeof before, those: typeof before): Piece[] =>
      [...these.values()].filter(({ id }) => !those.has(id))
    const reset = restyle(this.#shown, this.#pictured, only(before, now), asPainted)
    this.#shown = restyle(reset, this.#pictured, only(now, before), usedLook)
    this.#used = now
    this.marked = [...now.values()].filter((piece) => needsMark(this.#pictured, piece))
    if (this.marked.length > 0) this.#shown = withBuiltInTiles(this.#shown)
  }

  /** Follows an edit, and gives the role bits that it changed. New rules make a new `roles`. */
  update(level: Level, surroundings: Surroundings): number {
    const [walls, wallsBefore] = [switchedWalls(surroundings), switchedWalls(this)]
    let changed = 0
    if (sameRules(level, this.level)) {
      for (const chunk of changedRoleChunks(this.level, level, walls, wallsBefore))
        this.roles.patch(chunk, (_index, difference) => (changed |= difference))
      const { things } = this.roles
      this.roles.things = thingsOf(level)
      if (!sameJson(motionsOf(things), motionsOf(this.roles.things))) changed |= ROLE_BIT.lift
    } else {
      this.roles = RoleMap.of(level, walls)
      this.collected.clear()
      changed = ~0
    }
    this.level = level
    if (changed & (MONSTER_BITS | ROLE_BIT.lift) || this.#movers?.length) this.#movers = null
    if (changed & ROLE_BIT.start) this.#starts = null
    this.#settle(surroundings)
    return changed
  }

  #checkpointsAt(cell: Point): Piece[] {
    return this.piecesAt(this.roles.indexOf(cell), 'checkpoint')
  }

  /** A start that is pictured as the hero would be left standing there as a twin. */
  #heroesAtStarts(): RoleMark[] {
    const { level, roles } = this
    const heroes = Object.values(level.heroTiles ?? {}).map(withoutFlips)
    if (heroes.length === 0) return []
    this.#starts ??= roles
      .indicesWith(ROLE_BIT.start)
      .map((index) => ({ role: 'start', ...roles.cellOf(index) }))
    const { art } = liftThings(level, this.#starts)
    return this.#starts.filter((start) => heroes.includes(withoutFlips(art.get(thingKey(start)) ?? EMPTY)))
  }

  #settle({ devices, crossings, abilities }: Surroundings): void {
    const { level, roles } = this
    Object.assign(this, { devices, crossings, abilities })
    this.#devices = byCell(devices, ({ thing }) => thing, roles)
    const objects = roles.things.filter(({ role }) => role === 'coin' || role === 'checkpoint')
    this.#objects = byCell(objects, (thing) => thing, roles)
    for (const [id, coin] of this.collected) {
      const isThere = coin.objectId
        ? objects.some((thing) => thing.id === id && thing.role === 'coin')
        : this.piecesAt(roles.indexOf(coin), 'coin').some((piece) => piece.id === id)
      if (!isThere) this.collected.delete(id)
    }
    this.#movers ??= homesOf(new Motion(roles))
    const lifted = liftThings(level, [...this.#movers, ...this.#heroesAtStarts()])
    this.moverArt = lifted.art
    const pictured = withPictures(lifted.level, switchedWalls(this))
    const needsBuiltIn = pictured !== lifted.level || devices.length > 0
    this.#pictured = needsBuiltIn ? withBuiltInTiles(pictured) : pictured
    this.#shown = restyle(this.#pictured, this.#pictured, [...this.collected.values()], usedLook)
    this.#used = new Map()
  }
}
