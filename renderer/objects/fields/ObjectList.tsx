import { Command } from 'cmdk'
import { useMemo, useState, type ReactNode } from 'react'
import { useEditor, useLevel } from '../../editor/useEditor'
import { Dialog } from '../../widgets/Dialog'
import type { DialogProps } from '../../widgets/dialogs'
import { listObjects, type ObjectRow } from '../listObjects'
import { useOutlines } from '../projectOutlines'
import type { Target } from '../references'
import styles from '../../properties/properties.module.css'

const MOST_LISTED = 100

interface ObjectListProps {
  readonly onChoose: (target: Target) => void
  readonly accepts?: (row: ObjectRow) => boolean
  /** Rows above the objects, until something is typed. */
  readonly actions?: readonly { readonly label: string; readonly run: () => void }[]
}

/** The objects of the level and its project, searched by name, type, id, layer or level. */
export function ObjectList({ onChoose, accepts, actions = [] }: ObjectListProps): ReactNode {
  const editor = useEditor()
  const layers = useLevel((level) => level.layers)
  const { outlines, isSurveying } = useOutlines()
  const rows = useMemo(() => layers && listObjects(editor, outlines), [editor, layers, outlines])
  const [search, setSearch] = useState('')
  const words = search.toLowerCase().split(/\s+/)
  const matches = rows.filter((row) => {
    const text = `${row.title} ${row.type} ${row.layer} ${row.place}`.toLowerCase()
    return words.every((word) => text.includes(word)) && (accepts?.(row) ?? true)
  })
  return (
    <Command label="Search objects" shouldFilter={false} className={styles.finder}>
      <Command.Input placeholder="Search objects" value={search} onValueChange={setSearch} />
      <Command.List label="Objects">
        {search === '' &&
          actions.map(({ label, run }) => (
            <Command.Item key={label} onSelect={run}>
              {label}
            </Command.Item>
          ))}
        {matches.slice(0, MOST_LISTED).map(({ target, title, place }) => {
          const key = `${target.value} ${target.level ?? ''}`
          return (
            <Command.Item key={key} value={key} onSelect={() => onChoose(target)}>
              <span>{title}</span>
              <span className={styles.note}>{target.level === undefined ? place : `in ${place}`}</span>
            </Command.Item>
          )
        })}
      </Command.List>
      {isSurveying && <p className={styles.note}>Reading the other levels…</p>}
      {!isSurveying && matches.length === 0 && <p className={styles.note}>No object found.</p>}
      {!isSurveying && matches.length > MOST_LISTED && (
        <p className={styles.note}>{matches.length - MOST_LISTED} more: type to narrow the list.</p>
      )}
    </Command>
  )
}

export function FindObjectDialog({ close }: DialogProps<Target>): ReactNode {
  return (
    <Dialog title="Find object">
      <ObjectList onChoose={close} />
    </Dialog>
  )
}
