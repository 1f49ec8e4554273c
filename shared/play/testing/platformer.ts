import { SQUARE_PHYSICS } from '../../edit/levels/platformPhysics'
import { materialTable } from '../../formats/characters/legend'
import { digitPlaces, withTeleports } from '../../formats/text/levelFromText'
import { TEXT_LEGEND } from '../../formats/text/textLegend'
import { sketchLevel } from '../../level/sketchLevel'
import { createView } from '../../views/createView'
import { PlaySession } from '../session/PlaySession'

const MORE = { S: ['spring'], J: ['doubleJump'], W: ['wallJump'], Z: ['dash'] }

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
