import { GitMerge, LifeBuoy } from 'lucide-react'
import { reviewConflicts } from '../conflicts/reviewConflicts'
import type { Command } from '../editor/commands/command'
import { activeDocument } from '../editor/documents/documents'
import { latestConflicts } from '../files/outside/showConflicts'
import { restoreVersion } from '../files/versions/restoreVersion'
import { openDialog } from '../widgets/dialogs'
import { listAbandonedWork } from './abandonedLogs'
import { RecoveryDialog, type Offer } from './RecoveryDialog'

export const safetyCommands: readonly Command[] = [
  {
    id: 'file.restoreVersion',
    title: 'Restore a saved version…',
    menu: 'File',
    section: 'restore',
    enabled: () => activeDocument().file !== null,
    run: () => restoreVersion(activeDocument().file!.path),
  },
  {
    id: 'file.restoreWork',
    title: 'Restore unsaved work…',
    menu: 'File',
    section: 'restore',
    icon: LifeBuoy,
    run: async () => openDialog<void, Offer>(RecoveryDialog, { found: await listAbandonedWork() }),
  },
  {
    id: 'file.conflicts',
    title: 'Merge conflicts…',
    menu: 'File',
    section: 'restore',
    icon: GitMerge,
    enabled: () => latestConflicts(activeDocument().history).length > 0,
    run: reviewConflicts,
  },
]
