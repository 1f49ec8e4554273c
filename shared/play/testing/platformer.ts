import { SQUARE_PHYSICS } from '../../edit/levels/platformPhysics'
import { materialTable } from '../../formats/characters/legend'
import { digitPlaces, withTeleports } from '../../formats/text/levelFromText'
import { TEXT_LEGEND } from '../../formats/text/textLegend'
import { finishJob } from '../../job'
import { sketchLevel } from '../../level/sketchLevel'
import { entryFor } from '../../project/createProject'
import { createView } from '../../views/createView'
import { createCheck } from '../check/checkLevel'
import { isKnockBack } from '../check/problem'
import { wholeVerdict } from '../check/wholeVerdict'
import { PlatformGame } from '../session/PlatformGame'
import { PlaySession } from '../session/PlaySession'

const MORE = {
  S: ['spring'],
  J: ['doubleJump'],
  W: ['wallJump'],
  Z: ['dash'],
  '%': ['crumble'],
  '*': ['blink'],
  '+': ['lateBlink'],
  _: ['slippery'],
  '{': ['conveyLeft'],
  '}': ['conveyRight'],
  U: ['tunnel'],
}

/** A level of square cells over a pit, in a text map's characters and those of `MORE`. `hero` adds to its physics. */
export function platformer(rows, { hero = {}, ...settings } = {}) {
  const materials = materialTable(TEXT_LEGEND)
  const width = Math.max(...rows.map((row) => row.length))
  const physics = { ...SQUARE_PHYSICS, ...hero }
  const level = sketchLevel(
    { width, height: rows.length, mode: 'platform', bottomEdge: 'pit', physics, ...settings },
    (x, y) => MORE[rows[y][x]] ?? materials[(rows[y][x] ?? ' ').charCodeAt(0)],
  )
  return withTeleports(level, digitPlaces(rows))
}

/** Plays a replay to its end in a real session. `watch` is called after each step. */
export function played(source, replay, watch = (_session) => {}) {
  const session = new PlaySession(source, { replay })
  const view = createView('square', session.level)
  while (session.isReplaying) {
    const { steps } = session
    session.advance(1000 / 60, view)
    if (session.steps > steps) watch(session)
  }
  return session
}

/** `held(RIGHT, 30, JUMP, 1)` is a replay of 31 steps. */
export function held(...parts) {
  return parts.flatMap((keys, i) => (i % 2 ? [] : Array(parts[i + 1]).fill(keys)))
}

/** A game of levels, each given as `[id, x, y, level]` with its place in cells. */
export function gameOf(...placed) {
  const entries = placed.map(([id, x, y, level]) => entryFor(level, { id, name: id, x: 32 * x, y: 32 * y }))
  return { project: { levels: entries }, levels: new Map(placed.map(([id, , , level]) => [id, level])) }
}

/** Checks a level or a game, and plays the witness of each finding. `failed` are those whose witness doesn't work. */
export function proven(source) {
  const check = createCheck(source)
  const verdict = wholeVerdict(finishJob(check.run()).levels)
  const reaches = (prize, mayBeHit = false) => {
    const replay = check.witness(prize)
    // The step that takes it may be a fatal one.
    let hasDied = false
    let wasHit = false
    const session = played(source, replay, ({ deaths, isReplaying, game }) => {
      hasDied ||= deaths > 0 && isReplaying
      wasHit ||= game.pose === 'hurt'
    })
    for (let i = 0; i < 12 && session.level.mode === 'walk'; i++)
      session.advance(1000 / 60, createView('square', session.level))
    const stage = session.stageOf(prize.level)
    const coins = stage.piecesAt(stage.roles.indexOf(prize), 'coin')
    return (
      !hasDied &&
      (mayBeHit || !wasHit) &&
      (prize.role === 'exit' ? session.finishedAt !== null : coins.some(({ id }) => stage.collected.has(id)))
    )
  }
  const restsIn = (trap) => {
    const { game, stage } = played(source, check.witness(trap, 'trap'))
    return (
      stage.id === trap.level &&
      (!(game instanceof PlatformGame) ||
        (game.body.atRest && Math.abs(game.cell.x - trap.x) <= 1 && game.cell.y === trap.y))
    )
  }
  const traps = verdict.problems.filter(({ kind }) => kind === 'trap')
  const failed = [
    ...verdict.prizes.filter((prize) => !reaches(prize)),
    ...verdict.warnings
      .filter(isKnockBack)
      .filter((goal) => !reaches({ ...goal, role: goal.kind.split('-').at(-1) }, true)),
    ...traps.filter((trap) => !restsIn(trap)),
  ]
  return { ...verdict, kinds: verdict.problems.map(({ kind }) => kind), failed }
}
