import { SAMPLES } from '../../shared/samples/samples'
import { bridge, session } from '../bridge/bridge'
import { onOpenFile, showWindowState } from '../bridge/shellWindow'
import { documentsState } from '../editor/documents/Documents'
import { hasWorkToLose } from '../editor/documents/levelDocument'
import { documentTitle } from '../editor/documents/showDocument'
import type { Editor } from '../editor/Editor'
import { projectState, projectTitle } from '../editor/project/projectDocument'
import { openFile, openSource, reportUnopened } from './openFile'
import { prepareWorker } from './worker/inWorker'

/** A file larger than this opens behind a progress bar instead of holding up the window. */
const QUICK_FILE_BYTES = 2_000_000

async function openStartFile(editor: Editor, path: string): Promise<void> {
  prepareWorker()
  const { bytes, stamp } = await bridge.readLevel({ path })
  const isQuick = bytes.length <= QUICK_FILE_BYTES
  const opening = openSource(editor, { path, bytes }, stamp).catch((error: unknown) =>
    reportUnopened(editor, path, error),
  )
  if (isQuick) await opening
}

/** Keeps the window's title, and whether closing it asks first, in step with the open levels. */
function followWindowState(editor: Editor): void {
  let shown = ''
  const follow = (): void => {
    const active = editor.document
    const { document: project, isInFront } = editor.get(projectState)
    const front = isInFront ? project : null
    const state = {
      title: `${(front ?? active).isUnsaved ? '• ' : ''}${(front ? projectTitle(front) : documentTitle(active)).slice(0, 200)} – Belfry`,
      unsaved: editor.documents.state.documents.some(hasWorkToLose) || !!project?.isUnsaved,
      path: (front ?? active).file?.path ?? null,
    }
    if (JSON.stringify(state) === shown) return
    shown = JSON.stringify(state)
    showWindowState(state)
  }
  editor.watch(documentsState, follow)
  editor.watch(projectState, follow)
  follow()
}

/** Opens the file that Belfry was started with, else a sample, and from then on listens to the window. */
export async function openFirstDocument(editor: Editor): Promise<void> {
  const { startFile } = session()
  if (startFile)
    await openStartFile(editor, startFile).catch((error: unknown) => reportUnopened(editor, startFile, error))
  if (editor.documents.state.documents.length === 0) editor.documents.add(SAMPLES[0]!.create(), null)
  followWindowState(editor)
  onOpenFile((path) => void openFile(editor, path))
}
