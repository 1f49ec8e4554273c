import { wrap, type Remote } from 'comlink'
import type { Level } from '../../shared/level/level'
import { CheckFeed } from '../../shared/play/check/CheckFeed'
import type { LiveCheck, Report } from '../../shared/play/check/LiveCheck'
import { LONE_LEVEL } from '../../shared/play/progress/devices'
import { sameRules } from '../../shared/play/RoleMap'
import { defineState } from '../editor/defineState'
import { documentsState } from '../editor/documents/Documents'
import type { Editor } from '../editor/Editor'
import { reportError } from '../widgets/reportError'

interface CheckState {
  /** The latest findings for the active tab's game; while `checking`, they are those from before the last edit. */
  readonly report: Report | null
  /** The id that the active tab's level has in the report. */
  readonly levelId: string
  readonly reachable: { readonly cells: Uint8Array; readonly width: number } | null
  readonly checking: boolean
  readonly worker?: Remote<LiveCheck>
}

export const checkState = defineState<CheckState>(() => ({
  report: null,
  levelId: LONE_LEVEL,
  reachable: null,
  checking: true,
}))

/** Checks the active level in a worker after every edit. */
export function startLiveCheck(editor: Editor): void {
  const thread = new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' })
  const check = wrap<LiveCheck>(thread)
  let feed = new CheckFeed(check)
  /** What the worker has been sent. */
  let sent: { level: Level; documentId: string } | null = null
  let sending = false

  const isSent = (): boolean => sent?.level === editor.level && sent.documentId === editor.document.id

  async function sendLevel(): Promise<void> {
    const level = editor.level
    const documentId = editor.document.id
    if (sent?.documentId !== documentId || !sameRules(sent.level, level)) {
      editor.set(checkState, { report: null, reachable: null })
      feed = new CheckFeed(check)
      await check.reset()
    }
    await feed.send(LONE_LEVEL, level)
    sent = { level, documentId }
  }

  async function catchUp(): Promise<void> {
    if (sending || isSent()) return
    editor.set(checkState, { checking: true })
    sending = true
    try {
      while (!isSent()) await sendLevel()
    } finally {
      sending = false
    }
    const { level, documentId } = sent!
    const report = await check.run()
    const cells = report && (await check.reachableIn(LONE_LEVEL, true))
    if (!report || documentId !== editor.document.id || !sameRules(level, editor.level)) return
    if (cells) editor.set(checkState, { reachable: { cells, width: level.width } })
    editor.set(checkState, { report, checking: level !== editor.level })
  }

  const update = (): void => void catchUp().catch(reportError)
  editor.watch(documentsState, update)
  editor.set(checkState, { worker: check })
  update()
}
