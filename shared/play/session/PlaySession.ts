import { InputError } from '../../InputError'
import type { Cell } from '../../level/cell'
import type { RoleMark } from '../../level/cellRoles'
import { clamp, type Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import { isWalkable, ROLE_BIT } from '../../level/role'
import type { GridPoint } from '../../views/spaces'
import type { View } from '../../views/view'
import { changedRoleChunks } from '../changedRoleChunks'
import type { Keys } from '../keys'
import { HOISTING, HURT } from '../platform/Body'
import { STEPS_PER_SECOND } from '../platform/tuning'
import { RoleMap, sameRules } from '../RoleMap'
import { Controls } from './Controls'
import { liftThings } from './liftThings'
import { listMonsters, MONSTER_BITS } from './listMonsters'
import { PlatformGame } from './PlatformGame'
import { WalkGame } from './WalkGame'

const COIN_POINTS = 50
const STEP_MS = 1000 / STEPS_PER_SECOND
/** After a longer gap, such as a hidden tab, the game carries on from where it was. */
const MAX_FRAME_MS = 250
const MAX_TRAIL_POINTS = 36_000

export interface PlayOptions {
  readonly from?: Point
  /** Keys to play back, one entry a step. Monsters are left out, as they are in the check. */
  readonly replay?: readonly Keys[]
}

function startGame(roles: RoleMap, from: Point | null, hasMonsters: boolean): PlatformGame | WalkGame {
  if (roles.rules.mode === 'platform') return new PlatformGame(roles, from, hasMonsters)
  const first = from ? -1 : roles.bits.findIndex(isWalkable)
  const cell = from ?? roles.first('start') ?? (first < 0 ? null : roles.cellOf(first))
  if (!cell) throw new InputError('There is nowhere to walk yet. Paint some floor, and place a start on it.')
  return new WalkGame(roles, cell)
}

/** One run of a level, in the editor or on an exported page. It never changes the level. */
export class PlaySession {
  readonly controls = new Controls()
  /** Where the avatar has been; the oldest points go in a very long run. */
  readonly trail: GridPoint[] = []
  level: Level
  /** The level without its collected coins and its monsters, which are drawn as actors. */
  shown: Level
  monsterArt: ReadonlyMap<string, Cell> = new Map()
  game: PlatformGame | WalkGame
  steps = 0
  /** How far time has gone towards the next step, from 0 to 1. */
  between = 0
  /** The keys of the latest step. */
  keys: Keys = 0
  coins = 0
  /** The step at which an exit was reached, or the last coin of a level with no exit. Play may go on. */
  finishedAt: number | null = null

  #roles: RoleMap
  #exits = 0
  #monsters: readonly RoleMark[] = []
  #replay: readonly Keys[]
  readonly #hasMonsters: boolean
  readonly #collected = new Set<number>()

  constructor(level: Level, { from, replay }: PlayOptions = {}) {
    this.level = this.shown = level
    this.#roles = RoleMap.of(level)
    this.#replay = replay ?? []
    this.#hasMonsters = !replay
    this.game = startGame(this.#roles, from ?? null, this.#hasMonsters)
    this.#takeStock()
    this.#liftThings()
    this.trail.push(this.game.trailPoint)
  }

  get collected(): number {
    return this.#collected.size
  }

  get score(): number {
    return this.collected * COIN_POINTS
  }

  get seconds(): number {
    return (this.finishedAt ?? this.steps) / STEPS_PER_SECOND
  }

  get isReplaying(): boolean {
    return this.steps < this.#replay.length
  }

  stopReplay(): void {
    this.#replay = []
  }

  /** Runs as many fixed steps as fit into the time that has passed. */
  advance(milliseconds: number, view: View, speed = 1): void {
    this.between += (clamp(milliseconds, 0, MAX_FRAME_MS) * speed) / STEP_MS
    for (; this.between >= 1; this.between--) this.#step(view)
  }

  /** Carries on in an edited level. */
  setLevel(level: Level): void {
    if (level === this.level) return
    if (sameRules(level, this.level)) this.#repaint(level)
    else this.#restart(level)
    this.level = level
    this.stopReplay()
    this.#liftThings()
  }

  #repaint(level: Level): void {
    const { bits } = this.#roles
    let changed = 0
    for (const chunk of changedRoleChunks(this.level, level)) {
      this.#roles.patch(chunk, (index, difference) => {
        const added = (bit: number): number => (difference & bit ? (bits[index]! & bit ? 1 : -1) : 0)
        this.coins += added(ROLE_BIT.coin)
        this.#exits += added(ROLE_BIT.exit)
        if (difference & ROLE_BIT.coin) this.#collected.delete(index)
        changed |= difference
      })
    }
    const isSculpted = level.mode === 'walk' && level.heights !== this.level.heights
    if (changed || isSculpted) this.game.adapt()
    if (changed & MONSTER_BITS && this.game instanceof PlatformGame) {
      this.game.placeMonsters()
      this.#monsters = listMonsters(this.#roles)
    }
  }

  /** A new size, mode or physics starts afresh, from the cell that the avatar had got to. */
  #restart(level: Level): void {
    const { x, y } = this.game.cell
    const from = { x: clamp(x, 0, level.width - 1), y: clamp(y, 0, level.height - 1) }
    this.#roles = RoleMap.of(level)
    this.game = startGame(this.#roles, from, this.#hasMonsters)
    this.#collected.clear()
    this.finishedAt = null
    this.#takeStock()
  }

  #takeStock(): void {
    this.coins = this.#roles.indicesWith(ROLE_BIT.coin).length
    this.#exits = this.#roles.indicesWith(ROLE_BIT.exit).length
    this.#monsters = this.game instanceof PlatformGame ? listMonsters(this.#roles) : []
  }

  #coinAt(index: number): RoleMark {
    return { role: 'coin', ...this.#roles.cellOf(index) }
  }

  #liftThings(): void {
    const coins = [...this.#collected].map((index) => this.#coinAt(index))
    const { level, art } = liftThings(this.level, [...this.#monsters, ...coins])
    this.shown = level
    this.monsterArt = art
  }

  #nextKeys(): Keys {
    const { game } = this
    if (this.isReplaying) return this.#replay[this.steps]!
    // A tap in the middle of a stride waits for its end.
    if (game instanceof WalkGame) return game.isBetweenCells ? 0 : this.controls.take(false)
    return this.controls.take(
      game.body.timer > 0 && game.body.stance !== HURT && game.body.stance !== HOISTING,
    )
  }

  #step(view: View): void {
    const { game, trail } = this
    this.keys = this.#nextKeys()
    game.step(this.keys, view)
    this.steps++
    game.forEachTouched((index) => this.#touch(index))
    const point = game.trailPoint
    if (point.x !== trail.at(-1)?.x || point.y !== trail.at(-1)?.y) trail.push(point)
    if (trail.length > MAX_TRAIL_POINTS) trail.splice(0, MAX_TRAIL_POINTS / 4)
  }

  #touch(index: number): void {
    const bits = this.#roles.bits[index]!
    if (bits & ROLE_BIT.exit) this.finishedAt ??= this.steps
    if (!(bits & ROLE_BIT.coin) || this.#collected.has(index)) return
    this.#collected.add(index)
    this.shown = liftThings(this.shown, [this.#coinAt(index)]).level
    if (this.#exits === 0 && this.collected === this.coins) this.finishedAt ??= this.steps
  }
}
