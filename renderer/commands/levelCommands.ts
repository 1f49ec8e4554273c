import {
  BetweenHorizontalStart,
  BetweenVerticalStart,
  Move,
  Plus,
  Scaling,
  Settings2,
  type LucideIcon,
} from 'lucide-react'
import type { LinesChange } from '../../shared/edit/reshape'
import { LevelSettingsDialog } from '../dialogs/level/LevelSettingsDialog'
import { LinesDialog } from '../dialogs/level/LinesDialog'
import { NewLevelDialog, type NewLevel } from '../dialogs/level/NewLevelDialog'
import { ResizeDialog } from '../dialogs/level/ResizeDialog'
import { ShiftDialog } from '../dialogs/level/ShiftDialog'
import type { Command } from '../registry/command'
import { addDocument, currentLevel } from '../state/documents'
import { showView } from '../state/panes'
import { openDialog } from '../widgets/dialogs'

async function newLevel(): Promise<void> {
  const made = await openDialog<NewLevel>(NewLevelDialog)
  if (!made) return
  addDocument(made.level, null)
  showView(made.view)
}

function linesCommand({ verb, lines }: LinesChange, icon?: LucideIcon): Command {
  return {
    id: `level.${verb.toLowerCase()}.${lines}`,
    title: `${verb} ${lines}…`,
    menu: 'Level',
    section: 'lines',
    icon,
    enabled: () => verb === 'Insert' || currentLevel()[lines === 'rows' ? 'height' : 'width'] > 1,
    run: () => openDialog<void, LinesChange>(LinesDialog, { verb, lines }),
  }
}

export const levelCommands: readonly Command[] = [
  {
    id: 'level.new',
    title: 'New level…',
    menu: 'File',
    section: 'open',
    icon: Plus,
    shortcuts: ['Mod+N', 'Alt+N'],
    run: newLevel,
  },
  {
    id: 'level.settings',
    title: 'Level settings…',
    menu: 'Level',
    section: 'settings',
    icon: Settings2,
    shortcuts: ['Mod+,'],
    run: () => openDialog(LevelSettingsDialog),
  },
  {
    id: 'level.resize',
    title: 'Resize level…',
    menu: 'Level',
    section: 'size',
    icon: Scaling,
    run: () => openDialog(ResizeDialog),
  },
  {
    id: 'level.shift',
    title: 'Shift level…',
    menu: 'Level',
    section: 'size',
    icon: Move,
    run: () => openDialog(ShiftDialog),
  },
  linesCommand({ verb: 'Insert', lines: 'rows' }, BetweenHorizontalStart),
  linesCommand({ verb: 'Insert', lines: 'columns' }, BetweenVerticalStart),
  linesCommand({ verb: 'Delete', lines: 'rows' }),
  linesCommand({ verb: 'Delete', lines: 'columns' }),
]
