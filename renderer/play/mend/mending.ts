import { mendedLevels } from '../../../shared/mend/applyMend'
import type { Fault, Mend } from '../../../shared/mend/mend'
import { LONE_LEVEL, type Spot } from '../../../shared/play/progress/devices'
import { asGame, type GameLevels } from '../../../shared/play/session/gameLevels'
import { defineState } from '../../editor/defineState'
import { documentsState } from '../../editor/documents/Documents'
import type { Editor } from '../../editor/Editor'
import { revealCell } from '../../editor/panes'
import { projectState } from '../../editor/project/projectDocument'
import { refuseDuringJob } from '../../editor/runEdit'
import { goToSpot } from '../problems/goToSpot'
import { readGame } from '../projectGame'
import { MendThread } from './MendThread'

interface Mending {
  /** The problem that is being mended, if one is. */
  readonly fault: (Fault & Spot) | null
  /** What the offers were found for. */
  readonly game: GameLevels | null
  readonly offers: readonly Mend[]
  /** From 0 to 1, and `null` once the search is over. */
  readonly done: number | null
  readonly barredLayers: readonly string[]
  /** The index of the offer that is pointed at. */
  readonly shown: number | null
  readonly stopWatching: (() => void) | null
}

const IDLE: Mending = {
  fault: null,
  game: null,
  offers: [],
  done: null,
  barredLayers: [],
  shown: null,
  stopWatching: null,
}

export const mendState = defineState<Mending & { readonly thread: Pick<MendThread, 'search' | 'cancel'> }>(
  () => ({ ...IDLE, thread: new MendThread() }),
)

const idInFront = (editor: Editor): string => editor.document.levelId ?? LONE_LEVEL

/** Cancels the search, and takes its offers away. */
export function stopMending(editor: Editor): void {
  const { thread, stopWatching } = editor.get(mendState)
  thread.cancel()
  stopWatching?.()
  editor.set(mendState, IDLE)
}

/** An offer holds only for the game that it was checked in, and shows only while that is in front. */
function dropOnChange(editor: Editor): () => void {
  const { document, project } = editor
  const entries = project.value?.levels
  const isLone = document.levelId === undefined
  function review(): void {
    const holds = isLone
      ? editor.document.id === document.id && editor.level === document.level
      : editor.document.levelId !== undefined && project.value?.levels === entries
    if (!holds) stopMending(editor)
  }
  const stops = [editor.watch(documentsState, review), editor.watch(projectState, review)]
  // Opening a level, as to look at an offer there, is told too.
  function reviewLevel(id: string): void {
    const checked = editor.get(mendState).game?.levels.get(id)
    if (!checked || project.peek(id) !== checked) stopMending(editor)
  }
  if (!isLone) stops.push(project.onLevelChanged(reviewLevel))
  return () => stops.forEach((stop) => stop())
}

function reveal(editor: Editor, { changes }: Mend): void {
  const change = changes.find(({ level }) => level === idInFront(editor))
  if (change) revealCell(editor, change)
}

/** The break may lie far from the problem, so the first offer is brought into sight. */
function hear(editor: Editor, news: Pick<Mending, 'offers' | 'done'>): void {
  const [first] = news.offers
  if (first && editor.get(mendState).offers.length === 0 && !editor.gesture.isUnderWay) reveal(editor, first)
  editor.set(mendState, news)
}

/** Goes to a problem, and looks for its mends. */
export async function startMending(editor: Editor, problem: Fault & Spot): Promise<void> {
  stopMending(editor)
  await goToSpot(editor, problem)
  if (idInFront(editor) !== problem.level) return
  editor.get(mendState).stopWatching?.()
  const fault = { ...problem }
  editor.set(mendState, { ...IDLE, fault, done: 0, stopWatching: dropOnChange(editor) })
  const isCurrent = (): boolean => editor.get(mendState).fault === fault
  try {
    const game = fault.level === LONE_LEVEL ? asGame(editor.level) : (await readGame(editor)).game
    if (!isCurrent()) return
    editor.set(mendState, { game })
    const sent = { project: { levels: game.project.levels }, levels: game.levels }
    const result = await editor.get(mendState).thread.search(sent, fault, (progress) => {
      // News comes by a channel of its own, so it may trail the result.
      if (isCurrent() && editor.get(mendState).done !== null) hear(editor, progress)
    })
    if (result && isCurrent()) hear(editor, { ...result, done: null })
  } catch (error) {
    if (isCurrent()) stopMending(editor)
    throw error
  }
}

/** Picks out one offer's ghost, and brings it into sight. */
export function showOffer(editor: Editor, index: number | null): void {
  if (index === editor.get(mendState).shown) return
  editor.set(mendState, { shown: index })
  const offer = index === null ? undefined : editor.get(mendState).offers[index]
  if (offer) reveal(editor, offer)
}

/** Makes an offer one undo step. */
export async function takeOffer(editor: Editor, offer: Mend): Promise<void> {
  const { game } = editor.get(mendState)
  if (!game || refuseDuringJob(editor)) return
  const levels = mendedLevels(game.levels, offer)
  const own = levels.size === 1 && levels.get(idInFront(editor))
  const label = `Mend with ${offer.title.toLowerCase()}`
  stopMending(editor)
  if (own) return editor.commit(label, own)
  await editor.project.commit(label, editor.project.value!, levels)
  await goToSpot(editor, offer.changes[0]!)
}
