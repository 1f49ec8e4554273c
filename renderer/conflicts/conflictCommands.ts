import { GitMerge } from 'lucide-react'
import { defineCommands } from '../editor/commands/command'
import { latestConflicts } from '../files/outside/showConflicts'
import { reviewConflicts } from './reviewConflicts'

export const conflictCommands = defineCommands([
  {
    id: 'file.conflicts',
    title: 'Merge conflicts…',
    menu: 'File',
    section: 'restore',
    icon: GitMerge,
    enabled: (editor) => latestConflicts(editor.document.history).length > 0,
    run: reviewConflicts,
  },
])
