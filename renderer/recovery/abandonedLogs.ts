import type { Recoverable } from '../../shared/bridge/results'
import { InputError } from '../../shared/InputError'
import { ownerOfLog } from '../../shared/recovery/logFormat'
import { bridge } from '../bridge/bridge'

export interface AbandonedLog extends Recoverable {
  /** Its name without its last holder's, which stays the same when it is claimed. */
  readonly log: string
}

export async function listAbandonedLogs(): Promise<AbandonedLog[]> {
  const found = await bridge.listRecoverable()
  return found.map((entry) => ({ ...entry, log: entry.id.slice(entry.id.indexOf('.') + 1) }))
}

const claim = ({ id, log }: AbandonedLog): Promise<boolean> => bridge.claimRecovery({ id, document: log })

export async function discardLogs(logs: readonly string[]): Promise<void> {
  for (const document of logs) await bridge.discardRecovery({ document })
}

/** What earlier runs left unsaved, newest first. Bases that no work needs are cleared on the way. */
export async function listAbandonedWork(): Promise<AbandonedLog[]> {
  const all = await listAbandonedLogs()
  const work = all.filter(({ log }) => ownerOfLog(log) === log)
  for (const entry of all) {
    const isNeeded = work.some(({ log }) => log === ownerOfLog(entry.log))
    if (!isNeeded && (await claim(entry))) await discardLogs([entry.log])
  }
  return work
}

/** Takes over the work's logs and gives their names. Bases go first, so that none ever looks unneeded. */
export async function claimWork(work: AbandonedLog): Promise<string[]> {
  const bases = (await listAbandonedLogs()).filter(
    ({ log }) => log !== work.log && ownerOfLog(log) === work.log,
  )
  for (const entry of [...bases, work]) {
    if (!(await claim(entry))) throw InputError.inFile(work.name, 'another Belfry window has taken this work')
  }
  return [work, ...bases].map(({ log }) => log)
}
