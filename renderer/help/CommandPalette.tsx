import { Command } from 'cmdk'
import { Check, File, Search, type LucideIcon } from 'lucide-react'
import { useMemo, useState, type ReactNode } from 'react'
import type { LevelOutline } from '../../shared/edit/objects/levelOutline'
import { allLayers } from '../../shared/level/layerTree'
import { commandsInMenuOrder } from '../editor/commands/menus'
import { documentTitle, showDocument } from '../editor/documents/showDocument'
import type { Editor } from '../editor/Editor'
import { useEditor } from '../editor/useEditor'
import { showLevel } from '../files/project/showLevel'
import { chooseTarget } from '../layers/layerActions'
import { LAYER_KINDS } from '../layers/layerKinds'
import { listObjects } from '../objects/listObjects'
import { useOutlines } from '../objects/projectOutlines'
import { goToTarget } from '../objects/references'
import { Dialog } from '../widgets/Dialog'
import type { DialogProps } from '../widgets/dialogs'
import { Empty } from '../widgets/Empty'
import { Keys } from '../widgets/Keys'
import { isWorldShown } from '../world/worldState'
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

/** Whatever can be done now: enabled commands, the level's layers and the other levels, open or in the project. */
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
    ...(isWorldShown(editor) ? [] : allLayers(editor.level)).map(({ layer }) => ({
      id: `layer-${layer.id}`,
      title: layer.name,
      group: 'Choose layer',
      icon: LAYER_KINDS[layer.type].icon,
      run: () => chooseTarget(editor, layer.id),
    })),
    ...documents
      .filter(({ id, levelId }) => levelId === undefined && (id !== activeId || isWorldShown(editor)))
      .map((document) => ({
        id: document.id,
        title: documentTitle(document),
        group: 'Go to level',
        icon: File,
        run: () => showDocument(editor, document.id),
      })),
    ...(editor.project.value?.levels ?? [])
      .filter(({ id }) => id !== editor.document.levelId || isWorldShown(editor))
      .map(({ id, name }) => ({
        id: `level-${id}`,
        title: name,
        group: 'Go to level',
        icon: File,
        async run() {
          await showLevel(editor, id)
        },
      })),
  ]
}

function objectEntries(editor: Editor, outlines: ReadonlyMap<string, LevelOutline>): PaletteEntry[] {
  return listObjects(editor, outlines).map(({ target, title, type, place }) => ({
    id: `object-${target.value}-${target.level}`,
    title,
    group: `${type || 'Object'} in ${place}`,
    icon: LAYER_KINDS.objects.icon,
    run: () => goToTarget(editor, target),
  }))
}

/** A level may have a thousand layers; typing narrows them down. */
const MOST_RESULTS = 200

export function CommandPalette({ close }: DialogProps<PaletteEntry>): ReactNode {
  const editor = useEditor()
  const [entries] = useState(() => paletteEntries(editor))
  const [search, setSearch] = useState('')
  const { outlines, isSurveying } = useOutlines()
  const objects = useMemo(() => objectEntries(editor, outlines), [editor, outlines])
  // Objects come last, so that one called "Grid" or "Save" never takes Enter from the command.
  const found = [entries, search.trim() === '' ? [] : objects].flatMap((list) => searchEntries(list, search))
  const results = found.slice(0, MOST_RESULTS)
  return (
    <Dialog bare title="Command palette" width={560}>
      <Command label="Search commands" shouldFilter={false} vimBindings={false} loop>
        <div className={styles.search}>
          <Search size={16} />
          <Command.Input
            value={search}
            onValueChange={setSearch}
            placeholder="Search commands, layers, levels and objects"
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
          <Empty title={isSurveying ? 'Reading the levels…' : 'Nothing matches'}>
            Try another word, such as “layer” or “export”.
          </Empty>
        )}
      </Command>
    </Dialog>
  )
}
