import { basename } from 'pathe'
import type { OpenedLevel } from '../../../shared/formats/readLevel'
import { bridge } from '../../bridge/bridge'
import { runTask } from '../../widgets/runTask'
import { readInWorker } from '../worker/inWorker'

export interface DiskVersion extends OpenedLevel {
  readonly stamp: string
}

/** The level that a file holds now. Cancel throws an `AbortError`. */
export async function readFromDisk(path: string): Promise<DiskVersion> {
  const { bytes, stamp } = await bridge.readLevel({ path })
  const opened = await runTask(`Reading ${basename(path)}`, (control) =>
    readInWorker({ path, bytes }, control),
  )
  if (!opened) throw new DOMException('Reading it was cancelled', 'AbortError')
  return { ...opened, stamp }
}
