import { Command } from 'cmdk'
import { Check, File, Search, type LucideIcon } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { allLayers } from '../../shared/level/layerTree'
import { commandsInMenuOrder } from '../editor/commands/menus'
import { documentTitle, showDocument } from '../editor/documents/showDocument'
import type { Editor } from '../editor/Editor'
import { useEditor } from '../editor/useEditor'
import { chooseTarget } from '../layers/layerActions'
import { LAYER_KINDS } from '../layers/layerKinds'
import { Dialog } from '../widgets/Dialog'
import type { DialogProps } from '../widgets/dialogs'
import { Empty } from '../widgets/Empty'
import { Keys } from '../widgets/Keys'
import { searchEntries } from './searchEntries'
import styles from './help.module.css'

export interface PaletteEntry {
  readonly id: string
  readonly title: string
  readonly group: string
  readonly icon?: LucideIcon
  readonly shortcut?: string
  readonly checked?: boolean
  readonly run: () => void | Promise<void>
}

/** Whatever can be done now: enabled commands, the level's layers and the other open levels. */
function paletteEntries(editor: Editor): PaletteEntry[] {
  const { documents, activeId } = editor.documents.state
  const commands = commandsInMenuOrder(editor)
  return [
    ...commands
      .filter((command) => command.id !== 'help.palette' && editor.commands.isEnabled(command))
      .map((command) => ({
        id: command.id,
        title: command.title,
        group: command.menu,
        icon: command.icon,
        shortcut: editor.commands.shortcutOf(command),
        checked: command.checked?.(editor),
        run: () => editor.commands.run(command.id),
      })),
    ...allLayers(editor.level).map(({ layer }) => ({
      id: `layer-${layer.id}`,
      title: layer.name,
      group: 'Choose layer',
      icon: LAYER_KINDS[layer.type].icon,
      run: () => chooseTarget(editor, layer.id),
    })),
    ...documents
      .filter(({ id }) => id !== activeId)
      .map((document) => ({
        id: document.id,
        title: documentTitle(document),
        group: 'Go to level',
        icon: File,
        run: () => showDocument(editor, document.id),
      })),
  ]
}

/** A level may have a thousand layers; typing narrows them down. */
const MOST_RESULTS = 200

export function CommandPalette({ close }: DialogProps<PaletteEntry>): ReactNode {
  const editor = useEditor()
  const [entries] = useState(() => paletteEntries(editor))
  const [search, setSearch] = useState('')
  const results = searchEntries(entries, search).slice(0, MOST_RESULTS)
  return (
    <Dialog bare title="Command palette" width={560}>
      <Command label="Search commands" shouldFilter={false} vimBindings={false} loop>
        <div className={styles.search}>
          <Search size={16} />
          <Command.Input
            value={search}
            onValueChange={setSearch}
            placeholder="Search commands, layers and levels"
          />
        </div>
        <Command.List className={styles.results} label="Results" hidden={results.length === 0}>
          {results.map((entry) => (
            <Command.Item
              key={entry.id}
              value={entry.id}
              className={styles.result}
              onSelect={() => close(entry)}
            >
              <span className={styles.icon}>{entry.icon && <entry.icon size={16} />}</span>
              <span className={styles.title}>{entry.title}</span>
              <span className={styles.group}>{entry.group}</span>
              {entry.checked && <Check size={14} aria-label="On" />}
              {entry.shortcut && <Keys shortcut={entry.shortcut} />}
            </Command.Item>
          ))}
        </Command.List>
        {results.length === 0 && (
          <Empty title="Nothing matches">Try another word, such as “layer” or “export”.</Empty>
        )}
      </Command>
    </Dialog>
  )
}
