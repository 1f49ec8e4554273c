import { transfer, wrap, type Remote } from 'comlink'
import type { Point } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { changedRoleChunks, type RoleChunk } from '../../shared/play/changedRoleChunks'
import type { LiveCheck, Report } from '../../shared/play/check/LiveCheck'
import type { Keys } from '../../shared/play/keys'
import { rulesOf, sameRules } from '../../shared/play/RoleMap'
import { defineState } from '../editor/defineState'
import { documentsState } from '../editor/documents/Documents'
import type { Editor } from '../editor/Editor'
import { reportError } from '../widgets/reportError'

/** About a millisecond of reading, so that sending a huge level never holds up painting. */
const CHUNKS_PER_MESSAGE = 96

interface CheckState {
  /** The latest findings for the active tab; while `checking`, they are those from before the last edit. */
  readonly report: Omit<Report, 'reachable'> | null
  readonly reachable: { readonly cells: Uint8Array; readonly width: number } | null
  readonly checking: boolean
  readonly worker?: Remote<LiveCheck>
}

export const checkState = defineState<CheckState>(() => ({ report: null, reachable: null, checking: true }))

/** Checks the active level in a worker after every edit. */
export function startLiveCheck(editor: Editor): void {
  const thread = new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' })
  const check = wrap<LiveCheck>(thread)
  /** What the worker has been sent. */
  let sent: { level: Level; documentId: string } | null = null
  let sending = false

  const isSent = (): boolean => sent?.level === editor.level && sent.documentId === editor.document.id

  async function sendLevel(): Promise<void> {
    const level = editor.level
    const documentId = editor.document.id
    const before = sent?.documentId === documentId && sameRules(sent.level, level) ? sent.level : null
    if (!before) {
      editor.set(checkState, { report: null, reachable: null })
      await check.reset(rulesOf(level))
    }
    const batch: RoleChunk[] = []
    const flush = (): Promise<void> => {
      const chunks = batch.splice(0)
      return check.patch(
        transfer(
          chunks,
          chunks.map(({ bits }) => bits.buffer),
        ),
      )
    }
    for (const chunk of changedRoleChunks(before, level))
      if (batch.push(chunk) === CHUNKS_PER_MESSAGE) await flush()
    await flush()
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
    const result = await check.run()
    if (!result || documentId !== editor.document.id || !sameRules(level, editor.level)) return
    const { reachable, ...report } = result
    if (reachable) editor.set(checkState, { reachable: { cells: reachable, width: level.width } })
    editor.set(checkState, { report, checking: level !== editor.level })
  }

  const update = (): void => void catchUp().catch(reportError)
  editor.watch(documentsState, update)
  editor.set(checkState, { worker: check })
  update()
}

export async function findWitness(
  editor: Editor,
  cell: Point,
  purpose: 'touch' | 'rest',
): Promise<Keys[] | null> {
  return (await editor.get(checkState).worker?.witness({ x: cell.x, y: cell.y }, purpose)) ?? null
}
