import type { Point } from '../../../level/geometry'
import { createView } from '../../../views/createView'
import type { GridPoint } from '../../../views/spaces'
import type { View } from '../../../views/view'
import type { Arrival, Departure } from '../../check/lowerStorey'
import { DASH, JUMP, LEFT, RIGHT, UP, type Keys } from '../../keys'
import { abilityBits, wallBeside } from '../../platform/abilities'
import { AIRBORNE, Body, DASHING, HURT, SPRUNG } from '../../platform/Body'
import type { Course } from '../../platform/Course'
import { restartClock } from '../../platform/encounters'
import { grabKeys } from '../../platform/stepBody'
import { NO_PROGRESS, type Progress } from '../../progress/progress'
import type { Replay } from '../../progress/replay'
import type { Run } from '../../session/game'
import type { GameLevels } from '../../session/gameLevels'
import { PlatformGame } from '../../session/PlatformGame'
import type { PlayedLevel } from '../../session/PlayedLevel'
import { PlaySession } from '../../session/PlaySession'
import { WalkGame } from '../../session/WalkGame'
import type { Goal, Goals } from './Goals'
import { isByMotion } from './movers'

export const PRESSES = JUMP | DASH
/** Longer than the fall down any level that is worth rating. */
const MAX_STEPS = 1200
/** A move that takes more teleports and edges than this is going round in circles. */
const MAX_DEPARTURES = 6
/** Longer than a stride, with a daze and a teleport's pause. */
const STRIDE_STEPS = 200

/** All that the future of a run depends on. */
export interface Moment {
  readonly level: string
  readonly progress: Progress
  readonly cell: Point
  /** `null` in a walk level. */
  readonly body: Body | null
  readonly facesLeft: boolean
  readonly clock: number
  readonly crumbled: Course['crumbled']
  readonly mercy: number
}

/** What came of some keys. */
export interface Outcome {
  /** At rest, or just thrown by a wall or a spring. `null` after a death, or a hit that wasn't sat out. */
  end: Moment | null
  /** What was really pressed. */
  readonly played: Replay[number][]
  /** Each with the number of steps that it took. */
  readonly touched: Map<Goal, number>
  isFatal: boolean
  /** By a teleport, a tunnel or an edge. */
  hasDeparted: boolean
  /** The first and last steps that began in the air, or -1. */
  tookOffAt: number
  landedAt: number
  /** The steps that could have been a jump off a wall. */
  readonly besideWall: number[]
  passesLadder: boolean
  wasHit: boolean
  /** It came where a lift or a ledge is only at times. */
  passesMotion: boolean
}

export interface PlayOptions {
  /** Carry on after a monster's hit, to see where it ends. */
  readonly sitsOutHits?: boolean
  /** Press just these keys, and end wherever they do. */
  readonly stopsAfterKeys?: boolean
  /** Stop as soon as this is touched. */
  readonly until?: Goal | null
  readonly onStep?: (level: string, point: GridPoint) => void
}

const isInAir = ({ stance }: Body): boolean => stance === AIRBORNE || stance === DASHING

/** Plays the games that a session would, but from any moment, and again and again. */
export class Runner implements Run {
  readonly project: GameLevels['project']
  readonly start: Moment
  stage: PlayedLevel
  progress = NO_PROGRESS
  /** The work done so far. */
  steps = 0

  readonly #session: PlaySession
  readonly #goals: Goals
  readonly #view: View
  readonly #platforms = new Map<string, PlatformGame>()
  #game: PlatformGame | WalkGame
  /** A game remembers what the place that it arrived in is about to do. */
  #hasArrived = true
  #stride: Point | undefined

  constructor(whole: GameLevels, goals: Goals) {
    const session = new PlaySession(whole)
    this.#session = session
    this.#goals = goals
    this.#view = createView('square', session.level)
    this.project = whole.project
    this.stage = session.stage
    this.#game = session.game
    this.start = this.save()
  }

  stageOf(id: string): PlayedLevel {
    return this.#session.stageOf(id)
  }

  bump(): void {}

  nextReplayedCell(): Point | undefined {
    const stride = this.#stride
    this.#stride = undefined
    return stride
  }

  /** A platform level as it is at a moment. It stays so until the next call of anything here. */
  courseAt(moment: Moment): Course {
    this.load(moment)
    return (this.#game as PlatformGame).course
  }

  save(): Moment {
    const game = this.#game
    const platform = game instanceof PlatformGame ? game : null
    return {
      level: this.stage.id,
      progress: this.progress,
      cell: game.cell,
      body: platform && Object.assign(new Body(), platform.body),
      facesLeft: game.facesLeft,
      clock: platform?.course.clock ?? 0,
      crumbled: platform?.course.crumbled ?? null,
      mercy: platform?.course.mercy ?? 0,
    }
  }

  load({ level, progress, cell, body, facesLeft, clock, crumbled, mercy }: Moment): void {
    this.progress = progress
    if (this.#hasArrived || !body || level !== this.stage.id) {
      this.#enter({ level, ...cell, by: 'start' })
      // Nobody has really arrived, so nothing there is touched.
      this.#game.forEachTouched(() => {})
    }
    this.#hasArrived = false
    const game = this.#game
    if (!(game instanceof PlatformGame)) return
    const { course } = game
    Object.assign(game.body, body)
    game.facesLeft = facesLeft
    course.abilities = abilityBits(course.roles.rules.physics, progress.abilities)
    course.clock = clock
    course.crumbled = crumbled
    course.mercy = mercy
  }

  /** One step of a platform level. Says whether the player is alive, unhurt and still in such a level. */
  press(keys: Keys): boolean {
    const departure = this.#step(keys)
    if (departure) this.#depart(departure)
    return departure !== 'death' && this.body !== null && this.body.stance !== HURT
  }

  get body(): Body | null {
    return this.#game instanceof PlatformGame ? this.#game.body : null
  }

  /**
   * Plays keys as a person would: the last arrow stays down until the landing, and everything is let go then. The
   * same keys can so be tried with a jump a little early or late.
   */
  play(from: Moment, keys: readonly Keys[], options: PlayOptions = {}): Outcome {
    this.load(from)
    return this.#playOn(this.#blankOutcome(), keys, options)
  }

  /** One step of a walk level, into a cell or over the edge. */
  stride(from: Moment, to: Point): Outcome {
    this.load(from)
    const outcome = this.#blankOutcome()
    outcome.played.push(to)
    this.#stride = to
    return this.#playOn(outcome, [], {})
  }

  #blankOutcome(): Outcome {
    return {
      end: null,
      played: [],
      touched: new Map(),
      isFatal: false,
      hasDeparted: false,
      tookOffAt: -1,
      landedAt: -1,
      besideWall: [],
      passesLadder: false,
      wasHit: false,
      passesMotion: false,
    }
  }

  #playOn(
    outcome: Outcome,
    keys: readonly Keys[],
    { sitsOutHits, stopsAfterKeys, until, onStep }: PlayOptions,
  ): Outcome {
    const { played, touched } = outcome
    const lastPress = keys.findLastIndex((each) => each & PRESSES)
    const lastArrows = (keys.at(-1) ?? 0) & (LEFT | RIGHT | UP)
    const touch = (index: number): void => {
      for (const goal of this.#goals.at(this.stage, index))
        if (!touched.has(goal)) touched.set(goal, played.length)
    }
    let hasLanded = false
    for (let i = 0, walked = 0, departures = 0; i < keys.length + MAX_STEPS && walked < STRIDE_STEPS;) {
      const game = this.#game
      let isOver: boolean
      let departure: Departure | undefined
      if (game instanceof PlatformGame) {
        const { body, course } = game
        const wasInAir = isInAir(body)
        const pressed = hasLanded && !stopsAfterKeys ? 0 : (keys[i] ?? (wasInAir ? lastArrows : 0))
        const isByWall = course.abilities !== 0 && wallBeside(course, body) !== 0
        if (isByWall) outcome.besideWall.push(i)
        if (wasInAir) {
          if (outcome.tookOffAt < 0) outcome.tookOffAt = i
          outcome.landedAt = i
          outcome.passesLadder ||= (grabKeys(course, body) & UP) !== 0
        }
        played.push(pressed)
        departure = this.#step(pressed)
        outcome.wasHit ||= body.stance === HURT
        if (outcome.wasHit && !sitsOutHits) return outcome
        outcome.passesMotion ||= course.hasMotion && isByMotion(course, body)
        const isThrown =
          (isByWall && pressed & JUMP && body.vy === course.tuning.jump) ||
          (body.spent === SPRUNG && body.vy === course.tuning.spring)
        hasLanded ||= (i >= lastPress && wasInAir && !isInAir(body)) || body.stance === HURT
        const hasStopped =
          (i >= lastPress && !!isThrown) || (body.atRest && (hasLanded || i >= keys.length - 1))
        i++
        isOver = stopsAfterKeys ? i >= keys.length : hasStopped
      } else {
        departure = this.#step(0)
        walked++
        isOver = game.pose === 'idle' && !game.isBetweenCells
      }
      game.forEachTouched(touch)
      onStep?.(this.stage.id, game.trailPoint)
      if (departure) this.#depart(departure)
      if (departure === 'death') return Object.assign(outcome, { isFatal: true })
      if ((until && touched.has(until)) || (departure && ++departures > MAX_DEPARTURES)) break
      outcome.hasDeparted ||= !!departure
      if (isOver && (!departure || (stopsAfterKeys && this.body)))
        return Object.assign(outcome, { end: this.save() })
    }
    return outcome
  }

  #step(keys: Keys): Departure | undefined {
    this.steps++
    return this.#game.step(keys, this.#view)
  }

  #depart(departure: Departure): void {
    this.#hasArrived = true
    if (departure === 'death') return
    if (departure.level === this.stage.id) this.#game.arrive(departure)
    else this.#enter(departure)
  }

  #enter(arrival: Arrival): void {
    const stage = (this.stage = this.stageOf(arrival.level))
    const known = this.#platforms.get(stage.id)
    if (known) {
      restartClock(known.course, arrival)
      known.arrive(arrival)
      known.facesLeft = known.body.vx < 0
    }
    const isWalked = stage.level.mode === 'walk'
    this.#game = known ?? (isWalked ? new WalkGame(this, arrival) : new PlatformGame(this, arrival))
    if (this.#game instanceof PlatformGame) this.#platforms.set(stage.id, this.#game)
  }
}
