import { LifeBuoy } from 'lucide-react'
import { inSection } from '../editor/commands/command'
import type { Editor } from '../editor/Editor'
import { projectState } from '../editor/project/projectDocument'
import { restoreProjectVersion } from '../files/project/restoreProjectVersion'
import { isHeldLevel } from '../files/project/saveProject'
import { restoreVersion } from '../files/versions/restoreVersion'
import { openDialog } from '../widgets/dialogs'
import { listAbandonedWork } from './abandonedLogs'
import { RecoveryDialog, type Offer } from './RecoveryDialog'

const isAboutProject = (editor: Editor): boolean =>
  editor.get(projectState).isInFront || isHeldLevel(editor, editor.document)

export const recoveryCommands = inSection('File', 'restore', [
  {
    id: 'file.restoreVersion',
    title: 'Restore a saved version…',
    enabled: (editor) => !!(isAboutProject(editor) ? editor.project.document : editor.document)?.file,
    run: (editor) =>
      isAboutProject(editor)
        ? restoreProjectVersion(editor, editor.project.document!.file!.path)
        : restoreVersion(editor, editor.document.file!.path),
  },
  {
    id: 'file.restoreWork',
    title: 'Restore unsaved work…',
    icon: LifeBuoy,
    run: async () => openDialog<void, Offer>(RecoveryDialog, { found: await listAbandonedWork() }),
  },
])
