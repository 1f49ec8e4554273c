import type { Menu } from '../../shared/bridge/methods'
import { session } from '../bridge/bridge'
import { showNativeMenu } from '../bridge/nativeMenu'
import type { CommandId } from '../editor/commands/command'
import { startKeyboard } from '../editor/commands/keyboard'
import { commandMenus } from '../editor/commands/menus'
import { documentsState } from '../editor/documents/Documents'
import type { Editor } from '../editor/Editor'
import { homeState } from '../editor/home'
import { imagesState } from '../editor/images'
import { panesState } from '../editor/panes'
import { projectState } from '../editor/project/projectDocument'
import { toolState } from '../editor/Toolbox'
import { pathsState } from '../motion/motionCommands'
import { objectSettingsState } from '../objects/objectSettings'
import { objectWorkState } from '../objects/objectWork'
import { brushState } from '../painting/brush'
import { playState } from '../play/playState'
import { ruleEditorState } from '../rules/ruleEditor'
import { clipboardState } from '../selection/clipboard'
import { paletteState } from '../tilesets/palette/palette'
import { isDialogOpen, useDialogs } from '../widgets/dialogs'
import { worldSettingsState, worldState } from '../world/worldState'

/** A browser acts on these itself and never passes them to the page. */
const BROWSER_SHORTCUTS = ['N', 'T', 'W', 'Q', 'Tab', 'PageUp', 'PageDown'].flatMap((key) =>
  ['Mod', 'Mod+Shift', 'Ctrl', 'Ctrl+Shift'].map((held) => `${held}+${key}`),
)

const READ_BY_COMMANDS = [
  documentsState,
  projectState,
  toolState,
  homeState,
  worldState,
  worldSettingsState,
  panesState,
  brushState,
  clipboardState,
  paletteState,
  objectSettingsState,
  pathsState,
]

function describeMenus(editor: Editor): Menu[] {
  return commandMenus(editor).map(({ title, sections }) => ({
    title,
    sections: sections.map((commands) =>
      commands.map((command) => ({
        id: command.id,
        title: command.title,
        shortcut: editor.commands.shortcutOf(command),
        enabled: !isDialogOpen() && editor.commands.isEnabled(command),
        checked: command.checked?.(editor),
      })),
    ),
  }))
}

function runFromNativeMenu(editor: Editor, id: string): void {
  if (isDialogOpen()) return
  editor.job?.hurry()
  void editor.commands.run(id as CommandId)
}

/** Connects the commands to the keyboard and the native menu. A level must be open by now. */
export function startCommands(editor: Editor): void {
  const { commands } = editor
  if (session().shell === 'browser') commands.unusableShortcuts = BROWSER_SHORTCUTS
  for (const state of READ_BY_COMMANDS) editor.watch<object>(state, commands.refresh)
  // These change many times a second, and commands read only a part of each.
  editor.watch(imagesState, (now, before) => now.missing !== before.missing && commands.refresh())
  editor.watch(ruleEditorState, (now, before) => now.layers !== before.layers && commands.refresh())
  editor.watch(objectWorkState, (now, before) => now.editsPoints !== before.editsPoints && commands.refresh())
  editor.watch(
    playState,
    (now, before) => (!now.tally !== !before.tally || now.trail !== before.trail) && commands.refresh(),
  )
  useDialogs.subscribe(commands.refresh)
  window.addEventListener('click', commands.refresh)
  // A key or a click builds on the edits that were asked for before it.
  for (const type of ['keydown', 'pointerdown'])
    window.addEventListener(type, () => editor.job?.hurry(), { capture: true })
  startKeyboard(editor)
  editor.commands.onRefresh(
    showNativeMenu(
      () => describeMenus(editor),
      (id) => runFromNativeMenu(editor, id),
    ),
  )
}
