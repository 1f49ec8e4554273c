import { Command } from 'cmdk'
import { useState, type ReactNode } from 'react'
import { describeObject, objectsById } from '../../../shared/edit/objects/findObjects'
import { useLevel } from '../../editor/useEditor'
import { Dialog } from '../../widgets/Dialog'
import type { DialogProps } from '../../widgets/dialogs'
import styles from '../../properties/properties.module.css'

const MOST_LISTED = 100

interface ObjectListProps {
  readonly onChoose: (id: number) => void
  /** Rows above the objects, until something is typed. */
  readonly actions?: readonly { readonly label: string; readonly run: () => void }[]
}

/** The level's objects, searched by name, type, id or layer. */
export function ObjectList({ onChoose, actions = [] }: ObjectListProps): ReactNode {
  const layers = useLevel((level) => level.layers)
  const [search, setSearch] = useState('')
  const words = search.toLowerCase().split(/\s+/)
  const matches = [...objectsById({ layers }).values()].filter(({ object, placed }) => {
    const text = `${describeObject(object)} ${object.className ?? ''} ${placed.layer.name}`.toLowerCase()
    return words.every((word) => text.includes(word))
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
        {matches.slice(0, MOST_LISTED).map(({ object, placed }) => (
          <Command.Item key={object.id} value={String(object.id)} onSelect={() => onChoose(object.id)}>
            <span>{describeObject(object)}</span>
            <span className={styles.note}>{placed.layer.name}</span>
          </Command.Item>
        ))}
      </Command.List>
      {matches.length === 0 && <p className={styles.note}>No object found.</p>}
      {matches.length > MOST_LISTED && (
        <p className={styles.note}>{matches.length - MOST_LISTED} more: type to narrow the list.</p>
      )}
    </Command>
  )
}

/** Gives an object's id. */
export function FindObjectDialog({ close }: DialogProps<number>): ReactNode {
  return (
    <Dialog title="Find object">
      <ObjectList onChoose={close} />
    </Dialog>
  )
}
