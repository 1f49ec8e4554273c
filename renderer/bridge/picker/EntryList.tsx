/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- a listbox takes the keys and the focus for its options */
import { File, Folder } from 'lucide-react'
import { useId, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react'
import type { FolderEntry } from '../../../shared/bridge/results'
import { useVirtualRows } from '../../widgets/useVirtualRows'
import styles from './FilePicker.module.css'

const ROW_HEIGHT = 28
const STEPS = new Map(
  Object.entries({ ArrowUp: -1, ArrowDown: 1, PageUp: -9, PageDown: 9, Home: -Infinity, End: Infinity }),
)
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

const formatSize = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`

interface EntryListProps {
  readonly entries: readonly FolderEntry[]
  readonly selected: readonly FolderEntry[]
  readonly multiple: boolean
  readonly onSelect: (entries: readonly FolderEntry[]) => void
  readonly onActivate: (entries: readonly FolderEntry[]) => void
  readonly onUp: () => void
}

export function EntryList({
  entries,
  selected,
  multiple,
  onSelect,
  onActivate,
  onUp,
}: EntryListProps): ReactNode {
  const id = useId()
  const [list, setList] = useState<HTMLElement | null>(null)
  const [cursor, setCursor] = useState<FolderEntry>()
  const [anchor, setAnchor] = useState<FolderEntry>()
  const current = entries.indexOf(cursor!)
  const rows = useVirtualRows(entries.length, ROW_HEIGHT, () => list)

  function moveTo(index: number, keys?: MouseEvent | KeyboardEvent): void {
    const entry = entries[index]
    if (!entry) return
    setCursor(entry)
    rows.scrollToIndex(index)
    const from = entries.indexOf(anchor!)
    if (multiple && keys?.shiftKey && from >= 0) {
      return onSelect(entries.slice(Math.min(from, index), Math.max(from, index) + 1))
    }
    setAnchor(entry)
    if (!multiple || !(keys?.ctrlKey || keys?.metaKey)) onSelect([entry])
    else
      onSelect(selected.includes(entry) ? selected.filter((other) => other !== entry) : [...selected, entry])
  }

  function jumpToLetter(letter: string): void {
    const begins = ({ name }: FolderEntry): boolean => name.toLowerCase().startsWith(letter.toLowerCase())
    const next = entries.findIndex((entry, index) => index > current && begins(entry))
    moveTo(next >= 0 ? next : entries.findIndex(begins))
  }

  function handleKey(event: KeyboardEvent): void {
    const step = STEPS.get(event.key)
    const isCommand = event.ctrlKey || event.metaKey
    if (step) moveTo(Math.max(0, Math.min(entries.length - 1, current + step)), event)
    else if (event.key === 'Enter') onActivate(selected)
    else if (event.key === 'Backspace') onUp()
    else if (isCommand && multiple && event.key === 'a') onSelect(entries)
    else if (!isCommand && event.key.length === 1) jumpToLetter(event.key)
    else return
    event.preventDefault()
  }

  return (
    <div
      ref={setList}
      className={styles.list}
      role="listbox"
      aria-label="Files"
      aria-multiselectable={multiple}
      aria-activedescendant={current < 0 ? undefined : `${id}-${current}`}
      tabIndex={0}
      onKeyDown={handleKey}
    >
      <div role="presentation" style={{ position: 'relative', height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const entry = entries[index]!
          return (
            <div
              key={entry.name}
              id={`${id}-${index}`}
              className={styles.entry}
              style={{ top: start, height: ROW_HEIGHT }}
              role="option"
              aria-label={entry.isFolder ? `${entry.name}, folder` : entry.name}
              aria-selected={selected.includes(entry)}
              aria-setsize={entries.length}
              aria-posinset={index + 1}
              onClick={(event) => moveTo(index, event)}
              onDoubleClick={() => onActivate([entry])}
            >
              {entry.isFolder ? <Folder size={15} className={styles.folderIcon} /> : <File size={15} />}
              <span className={styles.name}>{entry.name}</span>
              <span>{!entry.isFolder && formatSize(entry.size)}</span>
              <span>{dates.format(entry.modifiedAt)}</span>
            </div>
          )
        })}
      </div>
    </div>
  )
}
