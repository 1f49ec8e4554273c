import { InputError } from '../../InputError'
import { clamp, type Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import { isWalkable, ROLE_BIT } from '../../level/role'
import { thingsOf, type Thing } from '../../level/things'
import type { GridPoint } from '../../views/spaces'
import type { View } from '../../views/view'
import type { Arrival, Departure } from '../check/lowerStorey'
import { UP, type Keys } from '../keys'
import { CAN_DASH } from '../platform/abilities'
import { Course } from '../platform/Course'
import { STEPS_PER_SECOND } from '../platform/tuning'
import { crossingsOf } from '../progress/crossings'
import { devicesOf, type Device, type Spot } from '../progress/devices'
import { atCheckpoint, canPass, NO_PROGRESS } from '../progress/progress'
import type { Replay } from '../progress/replay'
import type { RoleMap } from '../RoleMap'
import { Controls } from './Controls'
import type { Run } from './game'
import { asGame, firstLevelId, type GameLevels } from './gameLevels'
import { PlatformGame } from './PlatformGame'
import { PlayedLevel, type Surroundings } from './PlayedLevel'
import { stockOf } from './stockOf'
import { WalkGame } from './WalkGame'

const COIN_POINTS = 50
const STEP_MS = 1000 / STEPS_PER_SECOND
/** After a longer gap, such as a hidden tab, the game carries on from where it was. */
const MAX_FRAME_MS = 250
const MAX_TRAIL_POINTS = 36_000
const MAX_TRAILS = 100
const BARRIER_STEPS = 1.5 * STEPS_PER_SECOND

export interface PlayOptions {
  /** The level to begin in. By default the game's first that has a start. */
  readonly levelId?: string
  readonly from?: Point
  readonly replay?: Replay
}

function startCell(roles: RoleMap): Point {
  if (roles.rules.mode === 'platform') return new Course(roles).startCell()
  const start = roles.first('start')
  if (start) return start
  const first = roles.bits.findIndex(isWalkable)
  if (first < 0)
    throw new InputError('There is nowhere to walk yet. Paint some floor, and place a start on it.')
  return roles.cellOf(first)
}

/** One run of a game, in the editor or on an exported page. It never changes a level. */
export class PlaySession implements Run {
  readonly controls = new Controls()
  progress = NO_PROGRESS
  /** The level that the player is in. */
  stage: PlayedLevel
  game: PlatformGame | WalkGame
  /** Where the avatar has been in this level, in unbroken stretches. The oldest points go in a very long run. */
  trails: GridPoint[][] = []
  steps = 0
  /** How far time has gone towards the next step, from 0 to 1. */
  between = 0
  /** The keys of the latest step. */
  keys: Keys = 0
  coins = 0
  collected = 0
  deaths = 0
  /** The step at which an exit was reached, or the last coin of a game with no exit. Play may go on. */
  finishedAt: number | null = null
  /** In the latest step. */
  touchedExit: Point | null = null
  /** Where the player last died, was teleported from or left a level. */
  leftCell: Point = { x: 0, y: 0 }

  #whole: GameLevels
  #things = new Map<string, readonly Thing[]>()
  #devices = new Map<string, Device[]>()
  #abilities: readonly string[] = []
  #exits = 0
  #start: Spot
  #shownProgress = NO_PROGRESS
  #replay: Replay
  #replayed = 0
  #bumped: { readonly gate: Device; readonly step: number } | null = null
  /** By role and match. */
  readonly #pickups = new Map<string, Device>()
  readonly #stages = new Map<string, PlayedLevel>()

  constructor(source: Level | GameLevels, { levelId, from, replay }: PlayOptions = {}) {
    this.#whole = asGame(source)
    this.#replay = replay ?? []
    this.#takeStock()
    this.stage = this.stageOf(levelId ?? firstLevelId(this.#whole))
    this.#start = { ...(from ?? startCell(this.stage.roles)), level: this.stage.id }
    this.game = this.#gameFrom({ ...this.#start, by: 'start' })
    this.#arrived()
  }

  get whole(): GameLevels {
    return this.#whole
  }

  get project(): GameLevels['project'] {
    return this.#whole.project
  }

  get level(): Level {
    return this.stage.level
  }

  get shown(): Level {
    return this.stage.shown
  }

  get score(): number {
    return this.collected * COIN_POINTS
  }

  get seconds(): number {
    return (this.finishedAt ?? this.steps) / STEPS_PER_SECOND
  }

  get canDash(): boolean {
    return this.game instanceof PlatformGame && (this.game.course.abilities & CAN_DASH) !== 0
  }

  get isReplaying(): boolean {
    return this.#replayed < this.#replay.length
  }

  /** The shut gate that the player has just walked into. */
  get barrier(): Device | null {
    const { gate, step } = this.#bumped ?? { gate: null, step: 0 }
    return gate?.level === this.stage.id && this.steps - step < BARRIER_STEPS && !canPass(this.progress, gate)
      ? gate
      : null
  }

  /** Those of every level. */
  get devices(): Device[] {
    return [...this.#devices.values()].flat()
  }

  /** One of each kind of thing that has been used, which outlasts an edit that takes it out of its level. */
  notePickups(): Device[] {
    for (const device of this.devices.filter(({ id }) => this.progress.used.includes(id)).reverse())
      this.#pickups.set(`${device.thing.role} ${device.thing.match}`, device)
    return [...this.#pickups.values()].filter(({ level }) => this.#whole.levels.has(level))
  }

  stageOf(id: string): PlayedLevel {
    if (!this.#stages.has(id))
      this.#stages.set(id, new PlayedLevel(id, this.#whole.levels.get(id)!, this.#surroundingsOf(id)))
    return this.#stages.get(id)!
  }

  nextReplayedCell(): Point | undefined {
    const entry = this.#replay[this.#replayed]
    if (typeof entry !== 'object') return undefined
    this.#replayed++
    return entry
  }

  bump(gate: Device): void {
    this.#bumped = { gate, step: this.steps }
  }

  stopReplay(): void {
    this.#replay = []
  }

  /** Runs as many fixed steps as fit into the time that has passed. It stops early in a new level, which has a new view. */
  advance(milliseconds: number, view: View, speed = 1, step = (): unknown => this.step(view)): void {
    const { stage } = this
    this.between += (clamp(milliseconds, 0, MAX_FRAME_MS) * speed) / STEP_MS
    for (; this.between >= 1 && this.stage === stage; this.between--) step()
    this.between %= 1
  }

  /** Puts the player down somewhere, with all that they hold. */
  moveTo(spot: Spot): void {
    this.#depart({ ...spot, by: 'respawn' })
  }

  /** Carries on after an edit of the level that the player is in. */
  setLevel(level: Level): void {
    if (level === this.level) return
    this.setGame({ project: this.project, levels: new Map(this.#whole.levels).set(this.stage.id, level) })
  }

  /** Carries on in an edited game, which still has the level that the player is in. */
  setGame(whole: GameLevels): void {
    const [before, { roles }] = [this.#whole, this.stage]
    this.notePickups()
    this.#whole = whole
    this.#takeStock(before)
    let changed = 0
    for (const [id, stage] of this.#stages) {
      const level = whole.levels.get(id)
      if (!level) this.#stages.delete(id)
      else if (stage === this.stage) changed = stage.update(level, this.#surroundingsOf(id))
      else stage.update(level, this.#surroundingsOf(id))
    }
    if (changed) this.stopReplay()
    this.#countCoins()
    if (this.stage.roles !== roles) this.#restart()
    else this.game.adapt()
    this.stage.show(this.progress)
  }

  /** A new size, mode or physics starts the level afresh, from the cell that the avatar had got to. */
  #restart(): void {
    this.game = this.#gameFrom({ ...this.#within({ ...this.game.cell, level: this.stage.id })!, by: 'start' })
    this.finishedAt = null
  }

  #within({ level: id, x, y }: Spot): Spot | undefined {
    const level = this.#whole.levels.get(id)
    return level && { level: id, x: clamp(x, 0, level.width - 1), y: clamp(y, 0, level.height - 1) }
  }

  #takeStock(before?: GameLevels): void {
    const { levels } = this.#whole
    this.coins = this.#exits = 0
    for (const [id, level] of levels) {
      const { coin, exit } = stockOf(level, before?.levels.get(id))
      this.coins += coin
      this.#exits += exit
    }
    const thingsIn = (id: string, level: Level): readonly Thing[] =>
      before?.levels.get(id) === level ? this.#things.get(id)! : thingsOf(level)
    this.#things = new Map([...levels].map(([id, level]) => [id, thingsIn(id, level)]))
    this.#devices = devicesOf(this.#things)
    this.#abilities = [
      ...new Set(this.devices.flatMap(({ kind, thing }) => (kind === 'ability' ? thing.role : []))),
    ]
  }

  #countCoins(): void {
    this.collected = [...this.#stages.values()].reduce((sum, { collected }) => sum + collected.size, 0)
  }

  #surroundingsOf(id: string): Surroundings {
    const { project, levels } = this.#whole
    return {
      devices: this.#devices.get(id)!,
      crossings: crossingsOf(project, id, (other) => levels.get(other)),
      abilities: this.#abilities,
    }
  }

  #gameFrom(arrival: Arrival): PlatformGame | WalkGame {
    return this.level.mode === 'platform' ? new PlatformGame(this, arrival) : new WalkGame(this, arrival)
  }

  #depart(departure: Departure): void {
    this.leftCell = this.game.cell
    if (departure === 'death') this.deaths++
    const arrival = departure === 'death' ? this.#respawn() : departure
    if (arrival.level === this.stage.id) this.game.arrive(arrival)
    else {
      this.stage = this.stageOf(arrival.level)
      this.game = this.#gameFrom(arrival)
      this.trails = []
    }
    this.#arrived()
  }

  /** An edit may have taken away the place, or its whole level. */
  #respawn(): Arrival {
    const { checkpoint } = this.progress
    const spot = (checkpoint && this.#within(checkpoint)) ?? this.#within(this.#start)
    return { ...(spot ?? { ...startCell(this.stage.roles), level: this.stage.id }), by: 'respawn' }
  }

  #arrived(): void {
    this.trails = [...this.trails.slice(-MAX_TRAILS), [this.game.trailPoint]]
    this.#show()
  }

  #show(): void {
    this.#shownProgress = this.progress
    this.stage.show(this.progress)
  }

  #nextKeys(): Keys {
    const { game } = this
    if (this.isReplaying) {
      if (game instanceof WalkGame) return 0
      const entry = this.#replay[this.#replayed++]
      return typeof entry === 'number' ? entry : 0
    }
    // A tap in the middle of a stride waits for its end.
    if (game instanceof WalkGame) return game.isBetweenCells ? 0 : this.controls.take(false)
    // Otherwise the Up that led into a tunnel would lead straight back.
    if (game.isHidden) this.controls.mute(UP)
    return this.controls.take(game.canJump)
  }

  /** Gives how the player left their place, if they did. */
  step(view: View): Departure | undefined {
    const { game } = this
    this.touchedExit = null
    this.keys = this.#nextKeys()
    const departure = game.step(this.keys, view)
    this.steps++
    game.forEachTouched((index) => this.#touch(index))
    const [trail, point] = [this.trails.at(-1)!, game.trailPoint]
    if (point.x !== trail.at(-1)?.x || point.y !== trail.at(-1)?.y) trail.push(point)
    if (trail.length > MAX_TRAIL_POINTS) trail.splice(0, MAX_TRAIL_POINTS / 4)
    if (departure) this.#depart(departure)
    else if (this.progress !== this.#shownProgress) this.#show()
    return departure
  }

  #touch(index: number): void {
    const { stage } = this
    const bits = stage.roles.bits[index]!
    if (bits & ROLE_BIT.exit) {
      this.touchedExit = stage.roles.cellOf(index)
      this.finishedAt ??= this.steps
    }
    if (bits & ROLE_BIT.checkpoint) {
      // A body may touch a tall checkpoint in mid-air, and comes back at its foot.
      const { x, y } =
        this.game instanceof WalkGame ? stage.roles.cellOf(index) : stage.piecesAt(index, 'checkpoint')[0]!
      this.progress = atCheckpoint(this.progress, { level: stage.id, x, y })
    }
    if (!(bits & ROLE_BIT.coin) || !stage.collect(index)) return
    this.#countCoins()
    if (this.#exits === 0 && this.collected === this.coins) this.finishedAt ??= this.steps
  }
}
