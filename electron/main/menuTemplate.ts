import type { EditFlags, MenuItemConstructorOptions as Item } from 'electron'
import type { ArgsOf, MenuItem } from '../../shared/bridge/methods'

const SEPARATOR: Item = { type: 'separator' }
/** On macOS, these keys work in a text field only through these roles. */
const TEXT_EDITING: Item[] = [
  { role: 'undo' },
  { role: 'redo' },
  SEPARATOR,
  { role: 'cut' },
  { role: 'copy' },
  { role: 'paste' },
  { role: 'selectAll' },
]

/** The right-click menu of a text field. Electron has none of its own. */
export function textFieldMenuTemplate(flags: EditFlags): Item[] {
  return [
    { role: 'undo', enabled: flags.canUndo },
    { role: 'redo', enabled: flags.canRedo },
    SEPARATOR,
    { role: 'cut', enabled: flags.canCut },
    { role: 'copy', enabled: flags.canCopy },
    { role: 'paste', enabled: flags.canPaste },
    { role: 'selectAll', enabled: flags.canSelectAll },
  ]
}

/** A lone ampersand would mark a mnemonic, and vanish. */
const asLabel = (title: string): string => title.replaceAll('&', '&&')

function acceleratorOf(shortcut: string | undefined, isMac: boolean): string | undefined {
  // macOS binds whatever a menu shows, and a key without Cmd would then fire while the user types.
  if (!shortcut || (isMac && !shortcut.startsWith('Mod+'))) return undefined
  return shortcut.replace('Mod+', 'CommandOrControl+').replace('Arrow', '').replace(/\+$/, 'Plus')
}

export function menuTemplate({ menus, typing }: ArgsOf<'setMenu'>, run: (id: string) => void): Item[] {
  const isMac = process.platform === 'darwin'
  const itemOf = ({ id, title, shortcut, enabled, checked }: MenuItem): Item => ({
    id,
    label: asLabel(title),
    enabled,
    ...(checked === undefined ? {} : { type: 'checkbox', checked }),
    accelerator: acceleratorOf(shortcut, isMac),
    // The page handles every key itself; the menu only shows them.
    registerAccelerator: false,
    click: () => run(id),
  })
  const lastSections = new Map<string, Item[]>([
    ['File', isMac ? [] : [{ role: 'quit' }]],
    ['View', [{ role: 'togglefullscreen' }]],
  ])

  const bar = menus.flatMap(({ title, sections }): Item[] => {
    const items = [...sections.map((section) => section.map(itemOf)), lastSections.get(title) ?? []]
      .filter((section) => section.length > 0)
      .flatMap((section, index) => (index > 0 ? [SEPARATOR, ...section] : section))
    const menu: Item = { label: asLabel(title), submenu: typing && title === 'Edit' ? TEXT_EDITING : items }
    return isMac && title === 'Help' ? [{ role: 'windowMenu' }, { ...menu, role: 'help' }] : [menu]
  })
  return isMac ? [{ role: 'appMenu' }, ...bar] : bar
}
