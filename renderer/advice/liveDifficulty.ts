import { proxy, wrap, type Remote } from 'comlink'
import type { Difficulty, Route } from '../../shared/play/advice/difficulty/difficulty'
import type { LiveRating } from '../../shared/play/advice/difficulty/LiveRating'
import { asGame, type GameLevels } from '../../shared/play/session/gameLevels'
import { defineState } from '../editor/defineState'
import type { Editor } from '../editor/Editor'
import { projectState } from '../editor/project/projectDocument'
import { sidebarState } from '../editor/sidebar'
import { checkState, owedSlackState } from '../play/liveCheck'
import { overlaysState } from '../play/overlays'
import { readGame } from '../play/projectGame'
import { reportError } from '../widgets/reportError'

/** Rating waits for a lull in the editing. */
const LULL_MS = 500
/** A larger game is rated only if its route is asked for, or it owes slack. */
const MAX_CELLS_UNASKED = 2 ** 18

interface DifficultyState {
  /** Of the game in front. While `isRating`, it is from before the last edit. */
  readonly difficulty: Difficulty | null
  /** The route that is drawn: the main one, or that to a goal which was picked. */
  readonly route: Route | null
  readonly isRating: boolean
  /** While `isRating`, the share of the goals that have been rated. */
  readonly done: number
  readonly worker: Remote<LiveRating> | null
}

export const difficultyState = defineState<DifficultyState>(() => ({
  difficulty: null,
  route: null,
  isRating: false,
  done: 0,
  worker: null,
}))

const isProjectInFront = (editor: Editor): boolean =>
  editor.get(projectState).isInFront || editor.document.levelId !== undefined

function isWanted(editor: Editor): boolean {
  const { report, owesSlack, cellCount } = editor.get(checkState)
  if (!report || report.prizes.length === 0) return false
  if (editor.get(overlaysState).route || owesSlack) return true
  return editor.get(sidebarState).tab === 'problems' && cellCount <= MAX_CELLS_UNASKED
}

async function gameInFront(editor: Editor): Promise<GameLevels> {
  if (!isProjectInFront(editor)) return asGame(editor.level)
  const { project, levels } = (await readGame(editor)).game
  return { project: { levels: project.levels }, levels }
}

function startWorker(editor: Editor): Remote<LiveRating> {
  const worker = wrap<LiveRating>(
    new Worker(new URL('./difficulty.worker.ts', import.meta.url), { type: 'module' }),
  )
  editor.set(difficultyState, { worker })
  return worker
}

/** Rates the game in front after each verdict, for as long as anything shows the result. */
export function startLiveDifficulty(editor: Editor): void {
  let isStale = true
  let lull: ReturnType<typeof setTimeout> | undefined
  /** Counts the edits, so that a late answer about an earlier game is dropped. */
  let version = 0

  function show(difficulty: Difficulty | null): void {
    editor.set(difficultyState, { difficulty, route: difficulty?.route ?? null, isRating: false })
    const problems = difficulty?.problems ?? []
    if (problems.length + editor.get(owedSlackState).problems.length > 0)
      editor.set(owedSlackState, { problems })
  }

  async function rate(): Promise<void> {
    const own = version
    const game = await gameInFront(editor)
    if (own !== version) return
    const report = (done: number): void => {
      if (own === version) editor.set(difficultyState, { done })
    }
    const worker = editor.get(difficultyState).worker ?? startWorker(editor)
    const difficulty = await worker.rate(game, proxy(report))
    if (own === version) show(difficulty)
  }

  function cancel(): void {
    if (isStale) return
    isStale = true
    version++
    clearTimeout(lull)
    void editor.get(difficultyState).worker?.cancel()
  }

  function update(): void {
    const { difficulty, isRating } = editor.get(difficultyState)
    if (!isWanted(editor)) {
      if (isRating) cancel()
      if (isStale && (difficulty || isRating)) show(null)
      return
    }
    if (!isStale) return
    if (!isRating) editor.set(difficultyState, { isRating: true, done: 0 })
    if (editor.get(checkState).checking) return
    isStale = false
    lull = setTimeout(
      () => {
        rate().catch((error: unknown) => {
          show(null)
          reportError(error)
        })
      },
      difficulty ? LULL_MS : 0,
    )
  }

  editor.watch(checkState, (now, before) => {
    if (now.checking || now.worker !== before.worker) cancel()
    if (now.worker !== before.worker) show(null)
    update()
  })
  editor.watch(sidebarState, update)
  editor.watch(overlaysState, update)
}
