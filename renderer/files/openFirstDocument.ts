import { SAMPLES } from '../../shared/samples/samples'
import { bridge, session } from '../bridge/bridge'
import { onOpenFile } from '../bridge/shellWindow'
import { addDocument, useDocuments } from '../editor/documents/documents'
import { followWindowState } from './followWindowState'
import { openFile, openSource, reportUnopened } from './openFile'
import { prepareWorker } from './worker/inWorker'

/** A file larger than this opens behind a progress bar instead of holding up the window. */
const QUICK_FILE_BYTES = 2_000_000

async function openStartFile(path: string): Promise<void> {
  prepareWorker()
  const { bytes, stamp } = await bridge.readLevel({ path })
  const isQuick = bytes.length <= QUICK_FILE_BYTES
  const opening = openSource({ path, bytes }, stamp).catch((error: unknown) => reportUnopened(path, error))
  if (isQuick) await opening
}

/** Opens the file that Belfry was started with, else a sample, and from then on listens to the window. */
export async function openFirstDocument(): Promise<void> {
  const { startFile } = session()
  if (startFile) await openStartFile(startFile).catch((error: unknown) => reportUnopened(startFile, error))
  if (useDocuments.getState().documents.length === 0) addDocument(SAMPLES[0]!.create(), null)
  followWindowState()
  onOpenFile((path) => void openFile(path))
}
