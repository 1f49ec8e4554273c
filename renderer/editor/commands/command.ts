import type { LucideIcon } from 'lucide-react'
import type { EditorState } from '../defineState'
import type { Editor } from '../Editor'

export type MenuName = 'File' | 'Edit' | 'Tools' | 'Layer' | 'Object' | 'Level' | 'View' | 'Play' | 'Help'

/** One description feeds the menus, the palette, tooltips, the keys and the shortcut sheet. */
export interface Command<Id extends string = string> {
  readonly id: Id
  readonly title: string
  readonly menu: MenuName
  /** Commands of one section stand together in their menu, with a line between sections. */
  readonly section: string
  readonly icon?: LucideIcon
  /** Such as `B`, `Mod+Shift+Z` or `Delete`; the first is the one shown. Mod is Ctrl, or Cmd on macOS. */
  readonly shortcuts?: readonly string[]
  /** Kept out of the menus; its keys, the palette and the shortcut sheet still have it. */
  readonly unlisted?: true
  /** Kept out of the menus while no project is open. */
  readonly needsProject?: true
  /** Where several commands share a key, the first that is enabled runs. */
  enabled?(editor: Editor): boolean
  checked?(editor: Editor): boolean
  run(editor: Editor): void | Promise<void>
}

/**
 * `app/allCommands.ts` adds `id`, so that any folder can name a command and have the name checked.
 * @public Knip doesn't count an augmentation as a use.
 */
export interface Registered {}
export type CommandId = Registered['id']

/** Keeps the list's ids in its type. */
export function defineCommands<const List extends readonly Command[]>(
  list: List,
): readonly Command<List[number]['id']>[] {
  return list
}

/** For a command that switches one setting on and off. */
export function switching<Key extends string>(
  state: EditorState<Record<NoInfer<Key>, boolean>>,
  key: Key,
): Pick<Command, 'checked' | 'run'> {
  return {
    checked: (editor) => editor.get(state)[key],
    run: (editor) => editor.set(state, (now) => ({ ...now, [key]: !now[key] })),
  }
}

export type Entry<Id extends string = string> = Omit<Command<Id>, 'menu' | 'section'>

export function inSection<const List extends readonly Entry[]>(
  menu: MenuName,
  section: string,
  entries: List,
): Command<List[number]['id']>[] {
  return entries.map((entry) => ({ ...entry, menu, section }))
}
