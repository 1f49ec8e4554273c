import { Search } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { commandsInMenuOrder } from '../editor/commands/menus'
import type { Editor } from '../editor/Editor'
import { useEditor } from '../editor/useEditor'
import { Dialog } from '../widgets/Dialog'
import { Empty } from '../widgets/Empty'
import { Keys } from '../widgets/Keys'
import { TextField } from '../widgets/TextField'
import { searchEntries } from './searchEntries'
import styles from './help.module.css'

/** What the panes do with the pointer and plain keys. These are no commands, so the registry can't list them. */
const GESTURES = Object.entries({
  'Use the tool': 'Drag',
  'Line from the last cell': 'Shift+Click',
  'Pick a tile': 'Right-click',
  'Take a stamp': 'Right-drag',
  'Menu, with an object tool': 'Right-click',
  Pan: 'Space+Drag',
  'Pan, or turn the tower': 'Wheel',
  'Zoom at the pointer': 'Mod+Wheel',
  'Move the cursor': 'Arrows',
  'Use the tool at the cursor': 'Enter',
  'Abandon a drag': 'Escape',
}).map(([title, shortcut]) => ({ group: 'On the level', title, shortcut }))

function allShortcuts(editor: Editor): typeof GESTURES {
  const commands = commandsInMenuOrder(editor)
  const keys = commands.flatMap((command) => {
    const shortcut = editor.commands.shortcutOf(command)
    return shortcut ? [{ group: command.menu, title: command.title.replace(/…$/, ''), shortcut }] : []
  })
  return [...GESTURES, ...keys]
}

export function ShortcutSheet(): ReactNode {
  const editor = useEditor()
  const [search, setSearch] = useState('')
  const found = searchEntries(allShortcuts(editor), search)
  const groups = [...new Set(found.map(({ group }) => group))]
  return (
    <Dialog help="keys" title="Keyboard shortcuts" width={920}>
      <div className={styles.filter}>
        <TextField
          label="Filter shortcuts"
          placeholder="Filter"
          prefix={<Search size={14} display="block" />}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onCommit={setSearch}
        />
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keys must reach it. */}
      <section className={styles.sheetScroller} aria-label="Shortcuts" tabIndex={0}>
        <div className={styles.sheet}>
          {groups.map((name) => (
            <section key={name}>
              <h3>{name}</h3>
              <dl>
                {found
                  .filter(({ group }) => group === name)
                  .map(({ title, shortcut }) => (
                    <div key={title} className={styles.shortcut}>
                      <dt>{title}</dt>
                      <dd>
                        <Keys shortcut={shortcut} />
                      </dd>
                    </div>
                  ))}
              </dl>
            </section>
          ))}
        </div>
        {found.length === 0 && (
          <Empty title="No shortcut matches">The command palette lists what has no key.</Empty>
        )}
      </section>
    </Dialog>
  )
}
