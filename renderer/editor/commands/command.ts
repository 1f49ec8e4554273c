import type { LucideIcon } from 'lucide-react'

export type MenuName = 'File' | 'Edit' | 'Tools' | 'Layer' | 'Object' | 'Level' | 'View' | 'Play' | 'Help'

/** One description feeds the menus, the palette, tooltips, the keys and the shortcut sheet. */
export interface Command {
  readonly id: string
  readonly title: string
  readonly menu: MenuName
  /** Commands of one section stand together in their menu, with a line between sections. */
  readonly section: string
  readonly icon?: LucideIcon
  /** Such as `B`, `Mod+Shift+Z` or `Delete`; the first is the one shown. Mod is Ctrl, or Cmd on macOS. */
  readonly shortcuts?: readonly string[]
  /** Kept out of the menus; its keys, the palette and the shortcut sheet still have it. */
  readonly unlisted?: true
  /** Where several commands share a key, the first that is enabled runs. */
  enabled?(): boolean
  checked?(): boolean
  run(): void | Promise<void>
}
