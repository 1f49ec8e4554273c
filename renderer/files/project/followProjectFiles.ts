import { basename } from 'pathe'
import { bridge } from '../../bridge/bridge'
import { useConnection } from '../../bridge/connection'
import { watchFiles } from '../../bridge/watchFiles'
import { documentsState } from '../../editor/documents/Documents'
import type { Editor } from '../../editor/Editor'
import { draftState } from '../../editor/Gestures'
import { projectState } from '../../editor/project/projectDocument'
import { isDialogOpen, useDialogs } from '../../widgets/dialogs'
import { notify } from '../../widgets/notify'
import { reportError } from '../../widgets/reportError'
import { inTurnWithProjectSaves } from '../saveQueue'
import { catchUpProject } from './outsideProject'

/** Keeps the project in step with what other programs do to its file, and to its closed levels' files. */
export function followProjectFiles(editor: Editor): void {
  let isDue = false
  let warning:
    | { readonly dismiss: () => void; readonly disk: unknown; readonly restore?: () => void }
    | undefined

  /** The editor now holds the only good copy. An equal project that is no step makes it unsaved. */
  function warnOfOnlyCopy(message: string, details?: string[]): void {
    const { disk, saved } = editor.project.document!
    const standIn = saved && { ...saved }
    const restore = (): void => {
      if (editor.project.document?.saved === standIn) editor.project.update({ saved })
    }
    editor.project.update({ saved: standIn })
    warning = { disk, restore, dismiss: notify(message, { kind: 'warning', details }) }
  }

  async function check(): Promise<boolean> {
    const { id, file, disk } = editor.project.document!
    if (!file) return true
    const name = basename(file.path)
    warning?.dismiss()
    warning?.restore?.()
    warning = undefined
    try {
      const isGone = (await bridge.fileStamp({ path: file.path })) === null
      if (editor.project.document?.id !== id) return true
      if (isGone) warnOfOnlyCopy(`${name} is no longer on disk. Save to write it again.`)
      else if ((await catchUpProject(editor)) === 'postponed') {
        const action = { label: 'Choose…', run: requestCheck }
        warning = {
          disk,
          dismiss: notify(`${name} differs from the version on disk`, { kind: 'warning', action }),
        }
      }
    } catch (error) {
      if (useConnection.getState().connected && editor.project.document?.id === id)
        warnOfOnlyCopy(`${name} can’t be read as it is on disk, so the project stays as it is here`, [
          (error as Error).message,
        ])
    }
    return true
  }

  /** A stroke or a dialog is never interrupted. */
  function checkIfDue(): void {
    if (!isDue || editor.get(draftState).level || isDialogOpen()) return
    isDue = false
    if (editor.project.document) inTurnWithProjectSaves(editor, check).catch(reportError)
  }

  function requestCheck(): void {
    isDue = true
    checkIfDue()
  }

  const watchProject = watchFiles(requestCheck)
  const watchLevels = watchFiles(
    (path) => {
      const { project, disk } = editor.project.document ?? {}
      if (disk?.parts.has(path)) requestCheck()
      editor.project.forgetUsersOf(path)
      editor.project.forget(project?.levels.filter(({ file }) => file === path).map(({ id }) => id) ?? [])
    },
    { isIdle: true },
  )

  let watched: readonly unknown[] = []
  function follow(): void {
    const { project, disk } = editor.project.document ?? {}
    // The parts and the tilesets grow as levels are read.
    const { tilesetFiles } = editor.project
    const causes = [project?.levels, disk, disk?.parts.size, tilesetFiles.length]
    if (causes.every((cause, i) => cause === watched[i])) return
    watched = causes
    if (warning && warning.disk !== disk) warning.dismiss()
    watchProject(disk ? [disk.file.path] : [])
    watchLevels([
      ...(project?.levels.flatMap(({ file }) => file ?? []) ?? []),
      ...(disk?.parts.keys() ?? []),
      ...tilesetFiles,
    ])
  }

  editor.watch(projectState, follow)
  editor.watch(documentsState, follow)
  editor.project.onLevelRead(follow)
  editor.watch(draftState, checkIfDue)
  useDialogs.subscribe(checkIfDue)
  useConnection.subscribe(({ connected }) => connected && requestCheck())
  follow()
}
