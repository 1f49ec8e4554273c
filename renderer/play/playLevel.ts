import { shallow } from 'zustand/shallow'
import type { Point } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { cellInLevel } from '../../shared/level/neighbours'
import { STEPS_PER_SECOND } from '../../shared/play/platform/tuning'
import type { Replay } from '../../shared/play/progress/replay'
import { sameRules } from '../../shared/play/RoleMap'
import { actorsOf } from '../../shared/play/session/actorsOf'
import { keyForCode } from '../../shared/play/session/Controls'
import type { GameLevels } from '../../shared/play/session/gameLevels'
import { heldItems } from '../../shared/play/session/heldItems'
import { PlaySession, type PlayOptions } from '../../shared/play/session/PlaySession'
import { STEPS_PER_CELL, WalkGame } from '../../shared/play/session/WalkGame'
import { whyBarred } from '../../shared/play/session/whyBarred'
import { createView } from '../../shared/views/createView'
import { takeKeyboard } from '../editor/commands/keyboard'
import { defineState } from '../editor/defineState'
import { documentsState } from '../editor/documents/Documents'
import type { Editor } from '../editor/Editor'
import { homeState } from '../editor/home'
import { activePane } from '../editor/panes'
import { playEffectsState } from '../editor/playEffects'
import { projectState } from '../editor/project/projectDocument'
import type { ToolPointer } from '../editor/toolPointer'
import { isDialogOpen } from '../widgets/dialogs'
import { notify } from '../widgets/notify'
import { LAST_EDIT, reportError } from '../widgets/reportError'
import { PlayCameras } from './PlayCameras'
import { playState, type Tally } from './playState'
import { PlayTabs } from './PlayTabs'
import { currentGame, loadGame } from './projectGame'

/** A long replay is sped up towards this length. */
const REPLAY_SECONDS = 15
const MAX_REPLAY_SPEED = 4

interface RunOptions extends PlayOptions {
  /** How much of a replay is over before anything is shown. */
  readonly skippedSteps?: number
}

const runState = defineState<{
  running: { readonly session: PlaySession; readonly options: RunOptions; stop(): void } | null
}>(() => ({ running: null }))

function sessionOf(source: Level | GameLevels, options: RunOptions): PlaySession {
  const session = new PlaySession(source, options)
  const view = createView('square', session.level)
  while (session.steps < (options.skippedSteps ?? 0)) session.step(view)
  return session
}

function tallyOf(session: PlaySession): Tally {
  const { collected, coins, score } = session
  return {
    canDash: session.canDash,
    collected,
    coins,
    score,
    seconds: Math.floor(session.seconds),
    held: heldItems(session),
    barred: session.barrier && whyBarred(session.barrier),
    finished: session.finishedAt !== null,
    replayKeys: session.isReplaying ? session.keys : null,
  }
}

function publish(editor: Editor, session: PlaySession): void {
  const tally = tallyOf(session)
  const target = session.game instanceof WalkGame ? (session.game.route[0] ?? null) : null
  const shown = editor.get(playState)
  if (!shallow(tally, shown.tally)) editor.set(playState, { tally })
  if (target !== shown.target) editor.set(playState, { target })
  const clickWalks = session.game instanceof WalkGame && !shown.clickPaints
  editor.set(playEffectsState, {
    actors: (view) => actorsOf(session, view),
    takePress: clickWalks ? (pointer) => walkToPress(editor, pointer) : null,
  })
}

function takeKey(editor: Editor, session: PlaySession, event: KeyboardEvent): boolean {
  const key = keyForCode(event.code)
  if (event.type === 'keyup') {
    session.controls.release(event.code)
    return key !== 0
  }
  if (event.key === 'Escape') {
    stopPlaying(editor)
    return true
  }
  if (!key || event.ctrlKey || event.metaKey || event.altKey) return false
  session.stopReplay()
  session.controls.press(event.code, key)
  return true
}

function walkTo(editor: Editor, cell: Point): void {
  const game = editor.get(runState).running?.session.game
  if (game instanceof WalkGame && !game.walkTo(cell)) notify(`${cell.x}, ${cell.y} is unreachable from here`)
}

function walkToPress(editor: Editor, pointer: ToolPointer): boolean {
  const cell = cellInLevel(editor.shownLevel, pointer.cell)
  if (cell) walkTo(editor, cell)
  return true
}

export const stepsOfReplay = (replay: Replay): number =>
  replay.reduce<number>((sum, entry) => sum + (typeof entry === 'number' ? 1 : STEPS_PER_CELL), 0)

function replaySpeedOf({ replay = [], skippedSteps = 0 }: RunOptions): number {
  const steps = stepsOfReplay(replay) - skippedSteps
  return Math.min(MAX_REPLAY_SPEED, Math.max(1, steps / STEPS_PER_SECOND / REPLAY_SECONDS))
}

/** `project` has the tabs and the levels of a run through a project, which begins in the level at the front. */
function startRun(
  editor: Editor,
  session: PlaySession,
  options: RunOptions,
  project?: { tabs: PlayTabs; game: GameLevels },
): void {
  editor.get(runState).running?.stop()
  const replaySpeed = replaySpeedOf(options)
  const changedIds = new Set<string>()
  let documentId = editor.document.id
  let cameras = new PlayCameras(editor, session)
  let { stage, shown } = session
  let lastTime = 0

  // The panes ask again only when the function or the level is new, and may do so before this run's next frame.
  function showSession(): void {
    const [own, id] = [stage, documentId]
    editor.set(playEffectsState, {
      standIn: (level) => (editor.document.id === id && sameRules(level, own.level) ? own.shown : level),
    })
  }

  function followEdits(): void {
    if (project && project.game !== (project.game = currentGame(editor, project.game, changedIds)))
      session.setGame(project.game)
    changedIds.clear()
    session.setLevel(editor.shownLevel)
  }

  async function followPlayer(tabs: PlayTabs): Promise<void> {
    cameras.restoreZooms()
    editor.set(playEffectsState, { actors: null, takePress: null })
    const isShown = await tabs.show(session.stage.id)
    if (editor.get(runState).running !== running) return
    if (!isShown) return stopPlaying(editor)
    documentId = editor.document.id
    cameras = new PlayCameras(editor, session)
    stage = session.stage
    showSession()
    request = requestAnimationFrame(frame)
  }

  function frame(time: number): void {
    const elapsed = time - (lastTime || time)
    lastTime = time
    try {
      followEdits()
    } catch (error) {
      stopPlaying(editor)
      return reportError(error, LAST_EDIT)
    }
    const { view } = activePane(editor)
    if (!isDialogOpen()) session.advance(elapsed, view, session.isReplaying ? replaySpeed : 1)
    if (project && session.stage !== stage) return void followPlayer(project.tabs)
    if (shown !== (shown = session.shown)) showSession()
    cameras.follow(elapsed)
    publish(editor, session)
    request = requestAnimationFrame(frame)
  }

  let request = requestAnimationFrame(frame)
  const releaseKeys = (): void => session.controls.releaseAll()
  window.addEventListener('blur', releaseKeys)
  const stops = [
    () => cancelAnimationFrame(request),
    () => window.removeEventListener('blur', releaseKeys),
    takeKeyboard((event) => takeKey(editor, session, event)),
    editor.watch(
      documentsState,
      ({ activeId }) => activeId !== documentId && !project?.tabs.isTurning && stopPlaying(editor),
    ),
    editor.watch(homeState, (home) => home.shown && stopPlaying(editor)),
    editor.watch(
      projectState,
      ({ document, isInFront }) => (isInFront || (project && !document)) && stopPlaying(editor),
    ),
    editor.project.onLevelChanged((id) => changedIds.add(id)),
  ]
  const running = {
    session,
    options,
    stop(): void {
      for (const stop of stops) stop()
      if (stage !== session.stage) return
      if (editor.document.id === documentId) cameras.restoreZooms()
      editor.set(playState, { trail: { documentId, paths: session.trails } })
    },
  }
  editor.set(runState, { running })
  cameras.follow(0)
  editor.set(playEffectsState, { playing: true })
  editor.set(playState, { trail: null, clickPaints: false })
  showSession()
  publish(editor, session)
}

/** Plays the open project, by default from its start. The panes follow the player from level to level. */
export async function playGame(editor: Editor, options: RunOptions = {}): Promise<void> {
  const [documentId, projectId] = [editor.document.id, editor.project.document?.id]
  const game = await loadGame(editor)
  if (editor.document.id !== documentId || editor.project.document?.id !== projectId) return
  const session = sessionOf(game, options)
  stopPlaying(editor)
  const tabs = new PlayTabs(editor)
  const { id } = session.stage
  if (tabs.shows(id) || (await tabs.show(id)))
    startRun(editor, session, { ...options, levelId: id }, { tabs, game })
}

/**
 * Plays the active level in the panes, in place of any run that is under way. A project's level leads on to the
 * others, and a replay begins where its game does.
 */
export async function playLevel(editor: Editor, options: RunOptions = {}): Promise<void> {
  const { levelId } = editor.document
  if (options.replay && (levelId !== undefined || editor.get(projectState).isInFront))
    return playGame(editor, options)
  if (levelId !== undefined) return playGame(editor, { levelId, ...options })
  startRun(editor, sessionOf(editor.shownLevel, options), options)
}

export function playAgain(editor: Editor): Promise<void> {
  const { from, levelId } = editor.get(runState).running?.options ?? {}
  return levelId === undefined ? playLevel(editor, { from }) : playGame(editor, { from, levelId })
}

export function stopPlaying(editor: Editor): void {
  editor.get(runState).running?.stop()
  editor.set(runState, { running: null })
  editor.set(playEffectsState, { playing: false, actors: null, standIn: null, takePress: null })
  editor.set(playState, { tally: null, target: null })
}
