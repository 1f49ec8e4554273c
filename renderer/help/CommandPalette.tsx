import { Command } from 'cmdk'
import { Check, Search } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useEditor } from '../editor/useEditor'
import { Dialog } from '../widgets/Dialog'
import type { DialogProps } from '../widgets/dialogs'
import { Empty } from '../widgets/Empty'
import { Keys } from '../widgets/Keys'
import { paletteEntries, type PaletteEntry } from './paletteEntries'
import { searchEntries } from './searchEntries'
import styles from './help.module.css'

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
