import { transfer, wrap, type Remote } from 'comlink'
import { create } from 'zustand'
import type { Point } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { changedRoleChunks } from '../../shared/play/changedRoleChunks'
import type { LiveCheck, Report } from '../../shared/play/check/LiveCheck'
import type { Keys } from '../../shared/play/keys'
import { rulesOf, sameRules, type RoleChunk } from '../../shared/play/RoleMap'
import { activeDocument, currentLevel, useDocuments } from '../editor/documents/documents'
import { reportError } from '../widgets/reportError'

/** About a millisecond of reading, so that sending a huge level never holds up painting. */
const CHUNKS_PER_MESSAGE = 96

interface CheckState {
  /** The latest findings for the active tab; while `checking`, they are those from before the last edit. */
  readonly report: Omit<Report, 'reachable'> | null
  readonly reachable: { readonly cells: Uint8Array; readonly width: number } | null
  readonly checking: boolean
}

export const useCheck = create<CheckState>(() => ({ report: null, reachable: null, checking: true }))

let worker: Remote<LiveCheck> | null = null
/** What the worker has been sent. */
let sent: { level: Level; documentId: string } | null = null
let sending = false

const isSent = (): boolean => sent?.level === currentLevel() && sent.documentId === activeDocument().id

async function sendLevel(check: Remote<LiveCheck>): Promise<void> {
  const level = currentLevel()
  const documentId = activeDocument().id
  const before = sent?.documentId === documentId && sameRules(sent.level, level) ? sent.level : null
  if (!before) {
    useCheck.setState({ report: null, reachable: null })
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

async function catchUp(check: Remote<LiveCheck>): Promise<void> {
  if (sending || isSent()) return
  useCheck.setState({ checking: true })
  sending = true
  try {
    while (!isSent()) await sendLevel(check)
  } finally {
    sending = false
  }
  const { level, documentId } = sent!
  const result = await check.run()
  if (!result || documentId !== activeDocument().id || !sameRules(level, currentLevel())) return
  const { reachable, ...report } = result
  if (reachable) useCheck.setState({ reachable: { cells: reachable, width: level.width } })
  useCheck.setState({ report, checking: level !== currentLevel() })
}

/** Checks the active level in a worker after every edit, until the result is called. */
export function startLiveCheck(): () => void {
  const thread = new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' })
  const check = (worker = wrap<LiveCheck>(thread))
  const update = (): void => void catchUp(check).catch(reportError)
  const unsubscribe = useDocuments.subscribe(update)
  sent = null
  sending = false
  update()
  return () => {
    unsubscribe()
    thread.terminate()
  }
}

export async function findWitness(cell: Point, purpose: 'touch' | 'rest'): Promise<Keys[] | null> {
  return (await worker?.witness({ x: cell.x, y: cell.y }, purpose)) ?? null
}
