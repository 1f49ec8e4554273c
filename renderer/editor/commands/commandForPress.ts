import { shortcutsOfPress, type KeyPress } from '../../widgets/shortcut'
import type { Editor } from '../Editor'
import type { Command, CommandId } from './command'

/** What has the keyboard: it keeps the keys that it uses. A `field` is `text` with nothing typed to undo. */
export type Focus = 'editor' | 'button' | 'list' | 'field' | 'text' | 'overlay'

const TEXT_EDITING = /^Mod\+(Shift\+)?([ACVXYZ]|Arrow\w+|Home|End|Backspace|Delete|Insert)$/

const UNDOING = /^Mod\+(Shift\+)?[YZ]$/

const KEEPS: Record<Focus, (shortcut: string) => boolean> = {
  editor: () => false,
  button: (shortcut) => /^(Enter|Space|(Shift\+)?Tab)$/.test(shortcut),
  list: (shortcut) => /^(Shift\+)?(Enter|Space|Tab|Arrow\w+|Home|End|Page\w+)$/.test(shortcut),
  field: (shortcut) => KEEPS.text(shortcut) && !UNDOING.test(shortcut),
  // Ctrl with Alt is how Windows reports AltGr, which types characters.
  text: (shortcut) => !/^Mod\+(?!Alt)/.test(shortcut) || TEXT_EDITING.test(shortcut),
  overlay: () => true,
}

/** The command that a key press stands for: of several, the first that is enabled. */
export function commandForPress(
  editor: Editor,
  press: KeyPress,
  focus: Focus,
): Command<CommandId> | undefined {
  const meanings = shortcutsOfPress(press)
  if (meanings.some(KEEPS[focus])) return undefined
  const bound = meanings
    .map((meaning) => editor.commands.withShortcut(meaning))
    .find((commands) => commands.length > 0)
  return bound?.find(editor.commands.isEnabled) ?? bound?.[0]
}
