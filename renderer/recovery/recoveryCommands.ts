import { LifeBuoy } from 'lucide-react'
import { inSection } from '../editor/commands/command'
import { restoreVersion } from '../files/versions/restoreVersion'
import { openDialog } from '../widgets/dialogs'
import { listAbandonedWork } from './abandonedLogs'
import { RecoveryDialog, type Offer } from './RecoveryDialog'

export const recoveryCommands = inSection('File', 'restore', [
  {
    id: 'file.restoreVersion',
    title: 'Restore a saved version…',
    enabled: (editor) => editor.document.file !== null,
    run: (editor) => restoreVersion(editor, editor.document.file!.path),
  },
  {
    id: 'file.restoreWork',
    title: 'Restore unsaved work…',
    icon: LifeBuoy,
    run: async () => openDialog<void, Offer>(RecoveryDialog, { found: await listAbandonedWork() }),
  },
])
