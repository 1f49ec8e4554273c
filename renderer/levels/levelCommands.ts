import {
  BetweenHorizontalStart,
  BetweenVerticalStart,
  Move,
  Plus,
  Scaling,
  Settings2,
  type LucideIcon,
} from 'lucide-react'
import type { LinesChange } from '../../shared/edit/levels/reshape'
import type { Level } from '../../shared/level/level'
import { numberedName } from '../../shared/numberedName'
import { defineCommands, inSection, type Command } from '../editor/commands/command'
import { documentTitle } from '../editor/documents/showDocument'
import type { Editor } from '../editor/Editor'
import { showFirstViews } from '../editor/panes'
import { projectState } from '../editor/project/projectDocument'
import { openDialog } from '../widgets/dialogs'
import { LevelSettingsDialog } from './LevelSettingsDialog'
import { LinesDialog } from './LinesDialog'
import { NewLevelDialog } from './NewLevelDialog'
import { ResizeDialog } from './ResizeDialog'
import { ShiftDialog } from './ShiftDialog'

async function newLevel(editor: Editor): Promise<void> {
  if (editor.get(projectState).isInFront || editor.document.levelId !== undefined)
    return editor.commands.run('project.newLevel')
  const made = await openDialog<Level>(NewLevelDialog)
  if (!made) return
  const titles = editor.documents.state.documents.map(documentTitle)
  editor.documents.add({ ...made, name: numberedName(titles, made.name) }, null)
  showFirstViews(editor, made)
}

function linesCommand(
  { verb, lines }: LinesChange,
  icon?: LucideIcon,
): Command<`level.${string}.${LinesChange['lines']}`> {
  return {
    id: `level.${verb.toLowerCase()}.${lines}`,
    title: `${verb} ${lines}…`,
    menu: 'Level',
    section: 'lines',
    icon,
    enabled: (editor) => verb === 'Insert' || editor.level[lines === 'rows' ? 'height' : 'width'] > 1,
    run: () => openDialog<void, LinesChange>(LinesDialog, { verb, lines }),
  }
}

export const levelCommands = defineCommands([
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
  ...inSection('Level', 'size', [
    {
      id: 'level.resize',
      title: 'Resize level…',
      icon: Scaling,
      run: () => openDialog(ResizeDialog),
    },
    {
      id: 'level.shift',
      title: 'Shift level…',
      icon: Move,
      run: () => openDialog(ShiftDialog),
    },
  ]),
  linesCommand({ verb: 'Insert', lines: 'rows' }, BetweenHorizontalStart),
  linesCommand({ verb: 'Insert', lines: 'columns' }, BetweenVerticalStart),
  linesCommand({ verb: 'Delete', lines: 'rows' }),
  linesCommand({ verb: 'Delete', lines: 'columns' }),
])
