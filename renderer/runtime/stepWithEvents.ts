import type { Point } from '../../shared/level/geometry'
import type { Device } from '../../shared/play/progress/devices'
import { looksUsed, type Progress } from '../../shared/play/progress/progress'
import type { PlayedLevel } from '../../shared/play/session/PlayedLevel'
import type { PlaySession } from '../../shared/play/session/PlaySession'
import { whyBarred } from '../../shared/play/session/whyBarred'
import type { View } from '../../shared/views/view'
import type { GameEvents, GameThing, LevelInfo, Place } from './api'

export type GameEvent = { [Name in keyof GameEvents]: readonly [Name, GameEvents[Name]] }[keyof GameEvents]

export function levelInfo({ id, level }: Pick<PlayedLevel, 'id' | 'level'>): LevelInfo {
  const { name, width, height, mode } = level
  return { id, name, width, height, mode }
}

function thingOf({ level, thing: { x, y, role, name, objectId } }: Device): GameThing {
  return { level, x, y, role, name, object: objectId }
}

/** Causes come first: a switch, and then its door. */
function* deviceEvents({ devices, progress }: PlaySession, before: Progress): Generator<GameEvent> {
  const doors: GameEvent[] = []
  for (const device of devices) {
    const [{ kind }, isUsed] = [device, looksUsed(progress, device)]
    if (isUsed === looksUsed(before, device)) continue
    if (kind === 'door' || kind === 'lock') doors.push(['door', { ...thingOf(device), open: isUsed }])
    else if (kind === 'switch' || kind === 'toggle') yield ['switch', { ...thingOf(device), on: isUsed }]
    else yield ['pickup', thingOf(device)]
  }
  yield* doors
  if (progress.checkpoint && progress.checkpoint !== before.checkpoint)
    yield ['checkpoint', { ...progress.checkpoint }]
}

/** Plays one step, and tells what happened in it. */
export function stepWithEvents(session: PlaySession, view: View): GameEvent[] {
  const { stage, progress, barrier, touchedExit, finishedAt, collected } = session
  const { pose } = session.game
  const placeOf = ({ x, y }: Point, level = stage.id): Place => ({ level, x, y })
  const departure = session.step(view)

  const events: GameEvent[] = []
  const here = placeOf(session.game.cell, session.stage.id)
  const began = (now: typeof pose): boolean => !departure && session.game.pose === now && pose !== now
  if (began('jump')) events.push(['jump', here])
  if (pose === 'fall' && (began('idle') || began('run'))) events.push(['land', here])
  if (began('hurt')) events.push(['hurt', here])
  if (session.collected > collected) {
    for (const coin of [...stage.collected.values()].slice(collected - session.collected))
      events.push(['coin', { ...placeOf(coin), object: coin.objectId }])
  }
  if (session.progress !== progress) events.push(...deviceEvents(session, progress))
  if (session.barrier && session.barrier.id !== barrier?.id)
    events.push(['barred', { ...thingOf(session.barrier), reason: whyBarred(session.barrier) }])
  if (session.touchedExit && !touchedExit) events.push(['exit', placeOf(session.touchedExit)])
  if (session.finishedAt !== null && finishedAt === null)
    events.push(['finish', { seconds: session.seconds }])
  const left = placeOf(session.leftCell)
  if (departure === 'death') events.push(['death', left])
  else if (departure?.by === 'teleport')
    events.push(['teleport', { from: left, to: placeOf(departure, departure.level) }])
  if (session.stage !== stage) events.push(['level', levelInfo(session.stage)])
  return [...events, ['step', undefined]]
}
