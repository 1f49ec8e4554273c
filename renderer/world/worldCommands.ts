import {
  Copy,
  FilePlus2,
  Map as MapIcon,
  Pencil,
  ScanSearch,
  Spline,
  SquareArrowOutUpRight,
  SquarePlus,
  Trash2,
} from 'lucide-react'
import { defineCommands, inSection, switching, type Command } from '../editor/commands/command'
import { showDocument } from '../editor/documents/showDocument'
import type { Editor } from '../editor/Editor'
import { showLevel } from '../files/project/showLevel'
import { deleteLevels } from '../project/levelActions'
import { selectLevels, showWorld, zoomToLevel, zoomWorld } from './navigate'
import { focusLevelName } from './panels/LevelFields'
import { addWorld, canRemoveWorld, createLevelInSight, duplicateSelected, removeWorld } from './worldActions'
import { isWorldShown, planOf, selectedIds, worldPoseState, worldSettingsState } from './worldState'

const hasProject = (editor: Editor): boolean => editor.project.value !== null
const hasSelected = (editor: Editor): boolean => isWorldShown(editor) && selectedIds(editor).length > 0
const hasOneSelected = (editor: Editor): boolean => isWorldShown(editor) && selectedIds(editor).length === 1
const lastSelected = (editor: Editor): string => selectedIds(editor).at(-1)!

async function toggleWorld(editor: Editor): Promise<void> {
  if (!isWorldShown(editor)) showWorld(editor)
  else if (hasOneSelected(editor)) await showLevel(editor, lastSelected(editor))
  else showDocument(editor, editor.document.id)
}

/** The view has its own buttons and menu for these, so they don't crowd a lone level's menus. */
const inTheWorld = inSection('Level', 'world', [
  {
    id: 'world.newLevel',
    title: 'New level in the world',
    icon: SquarePlus,
    shortcuts: ['N'],
    enabled: isWorldShown,
    run: createLevelInSight,
  },
  {
    id: 'world.open',
    title: 'Open the selected level',
    icon: SquareArrowOutUpRight,
    shortcuts: ['Enter'],
    enabled: hasOneSelected,
    async run(editor) {
      await showLevel(editor, lastSelected(editor))
    },
  },
  {
    id: 'world.zoomTo',
    title: 'Zoom to the selected level',
    icon: ScanSearch,
    shortcuts: ['Z'],
    enabled: hasOneSelected,
    run: (editor) => zoomToLevel(editor, lastSelected(editor)),
  },
  {
    id: 'world.rename',
    title: 'Rename level',
    icon: Pencil,
    shortcuts: ['F2'],
    enabled: hasOneSelected,
    run: focusLevelName,
  },
  {
    id: 'world.duplicate',
    title: 'Duplicate level',
    icon: Copy,
    shortcuts: ['Mod+D'],
    enabled: hasSelected,
    run: duplicateSelected,
  },
  {
    id: 'world.delete',
    title: 'Delete level…',
    icon: Trash2,
    shortcuts: ['Delete', 'Backspace'],
    enabled: hasSelected,
    async run(editor) {
      await deleteLevels(editor, selectedIds(editor))
    },
  },
  {
    id: 'world.links',
    title: 'Arrows for links',
    icon: Spline,
    enabled: isWorldShown,
    ...switching(worldSettingsState, 'links'),
  },
  { id: 'world.add', title: 'New world', icon: FilePlus2, enabled: isWorldShown, run: addWorld },
  {
    id: 'world.remove',
    title: 'Remove the empty world',
    icon: Trash2,
    enabled: (editor) => isWorldShown(editor) && canRemoveWorld(editor),
    run: removeWorld,
  },
]).map((command) => ({ ...command, unlisted: true as const }))

export const worldCommands = defineCommands([
  ...inSection('View', 'world', [
    {
      id: 'world.show',
      title: 'World',
      icon: MapIcon,
      shortcuts: ['0'],
      enabled: hasProject,
      checked: isWorldShown,
      needsProject: true,
      run: toggleWorld,
    },
    {
      id: 'world.neighbours',
      title: 'Neighbouring levels',
      needsProject: true,
      enabled: hasProject,
      ...switching(worldSettingsState, 'neighbours'),
    },
  ]),
  ...inTheWorld,
])

/** What the commands of a level's panes do in the world view. */
const IN_WORLD: Readonly<Record<string, Command['run']>> = {
  'view.zoomIn': (editor) => zoomWorld(editor, (zoom) => zoom * Math.SQRT2),
  'view.zoomOut': (editor) => zoomWorld(editor, (zoom) => zoom / Math.SQRT2),
  'view.actualSize': (editor) => zoomWorld(editor, () => 1),
  'view.fit': (editor) => editor.set(worldPoseState, { pose: null }),
  'level.new': createLevelInSight,
  'edit.selectAll': (editor) =>
    selectLevels(
      editor,
      planOf(editor).boxes.map(({ entry }) => entry.id),
    ),
  'edit.selectNone': (editor) => selectLevels(editor, []),
}

const SERVES_BOTH = /^(world\.|project\.|window\.theme|edit\.(undo|redo)$|objects\.find$|play\.game$)/
const OPENS_A_LEVEL = /^(play\.(toggle|problems|makePlayable)|objects\.types)$/

/** While the world is shown, no command may act on the level that is hidden behind it. */
export function besideWorld<Id extends string>(command: Command<Id>): Command<Id> {
  const { id, menu } = command
  if (!IN_WORLD[id] && (menu === 'File' || menu === 'Help' || SERVES_BOTH.test(id))) return command
  const isEnabled = (editor: Editor): boolean => command.enabled?.(editor) ?? true
  const afterOpening = async (editor: Editor): Promise<void> => {
    if (id === 'play.toggle' && selectedIds(editor).length === 0) return editor.commands.run('play.game')
    const levelId = selectedIds(editor).at(-1) ?? editor.project.value!.levels[0]?.id
    if (levelId !== undefined) await showLevel(editor, levelId)
    if (!isWorldShown(editor) && isEnabled(editor)) await command.run(editor)
  }
  const instead = OPENS_A_LEVEL.test(id) ? afterOpening : IN_WORLD[id]
  return {
    ...command,
    enabled: (editor) => (isWorldShown(editor) ? instead !== undefined : isEnabled(editor)),
    run: (editor) => (isWorldShown(editor) ? instead?.(editor) : command.run(editor)),
  }
}
