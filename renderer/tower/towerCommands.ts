import { Castle } from 'lucide-react'
import { defineCommands } from '../editor/commands/command'
import { defineState } from '../editor/defineState'
import { showView } from '../editor/panes'

export const towerSettingsState = defineState(() => ({ isOpen: false }))

export const towerCommands = defineCommands([
  {
    id: 'level.tower',
    title: 'Tower settings…',
    menu: 'Level',
    section: 'settings',
    icon: Castle,
    run(editor) {
      showView(editor, 'tower')
      editor.set(towerSettingsState, { isOpen: true })
    },
  },
])
