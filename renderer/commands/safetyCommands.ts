import { GitMerge, LifeBuoy } from 'lucide-react'
import { reviewConflicts } from '../dialogs/conflicts/reviewConflicts'
import { latestConflicts } from '../files/outside/showConflicts'
import { restoreVersion } from '../files/versions/restoreVersion'
import type { Command } from '../registry/command'
import { listAbandonedWork } from '../safety/abandonedLogs'
import { RecoveryDialog, type Offer } from '../safety/RecoveryDialog'
import { activeDocument } from '../state/documents'
import { openDialog } from '../widgets/dialogs'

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
