import { basename } from 'pathe'
import type { ProjectHost } from '../../../shared/formats/projectFormat'
import type { Level } from '../../../shared/level/level'
import { sameContent } from '../../../shared/merge/sameContent'
import { findEntry } from '../../../shared/project/project'
import { bridge } from '../../bridge/bridge'
import type { Editor } from '../../editor/Editor'
import { openDialog } from '../../widgets/dialogs'
import { formatMoment } from '../../widgets/formatMoment'
import { notify } from '../../widgets/notify'
import { runTask } from '../../widgets/runTask'
import { savedMoments, versionAt, type SavedMoment } from '../versions/savedMoments'
import { VersionsDialog, type Versions } from '../versions/VersionsDialog'
import { mayDropProject } from './closeProject'
import { stepTo } from './outsideProject'
import { projectHost, projectOnDisk, type ReadProject } from './projectOnDisk'
import { showFirstLevel, startProject } from './startProject'

/** Reads the format's other files as they were then, where a version of them is kept. */
function hostAt(moment: number): ProjectHost {
  const host = projectHost()
  return {
    ...host,
    async readFile(path) {
      const version = versionAt(await bridge.listVersions({ path }), moment)
      return version ? bridge.readVersion({ path, id: version.id }) : host.readFile(path)
    },
  }
}

/** Those of the levels that the version's own file holds, and that were different then. */
async function heldLevels(editor: Editor, version: ReadProject): Promise<Map<string, Level>> {
  const { project } = editor
  const levels = new Map<string, Level>()
  for (const entry of version.project.levels.filter(({ file }) => !file)) {
    const { level } = await version.readLevel(entry)
    const now = findEntry(project.value!, entry.id) && (await project.load(entry.id))
    if (!now || !sameContent(now, project.current(entry.id, level))) levels.set(entry.id, level)
  }
  return levels
}

/** Lets the user choose one of a project's saved versions, which becomes an undo step. Levels' own files have their own. */
export async function restoreProjectVersion(editor: Editor, path: string): Promise<void> {
  const name = basename(path)
  const isOpen = editor.project.document?.file?.path === path
  const parts = isOpen ? [...editor.project.document!.disk!.parts.keys()] : []
  const others = await Promise.all(
    parts.map(async (part) => [part, await bridge.listVersions({ path: part })] as const),
  )
  const versions = savedMoments(await bridge.listVersions({ path }), new Map(others))
  const moment = await openDialog<SavedMoment, Versions>(VersionsDialog, { name, versions })
  if (!moment || (!isOpen && !(await mayDropProject(editor)))) return
  await runTask(`Restoring ${name}`, async () => {
    const bytes = await bridge.readVersion({ path, id: moment.level.id })
    const stamp = (await bridge.fileStamp({ path })) ?? ''
    const version = await projectOnDisk({ path, bytes }, stamp, new Map(), hostAt(moment.savedAt))
    if (isOpen)
      return stepTo(editor, 'Restore saved version', version.project, await heldLevels(editor, version))
    startProject(editor, version)
    editor.project.update({ saved: null })
    await showFirstLevel(editor)
  })
  notify(`Restored the version of ${formatMoment(moment.savedAt)}`, { kind: 'success', subject: path })
}
