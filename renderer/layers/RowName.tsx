import type { ReactNode } from 'react'
import { useEditor } from '../editor/useEditor'
import { classNames } from '../widgets/classNames'
import { TextField } from '../widgets/TextField'
import { layerListState } from './layerList'
import styles from './Layers.module.css'

interface RowNameProps {
  readonly renaming: boolean
  /** The field's accessible name. */
  readonly label: string
  readonly name: string
  /** Shown for an empty name. */
  readonly fallback: string
  readonly visible: boolean
  readonly onRename: (name: string) => void
}

export function RowName({ renaming, label, name, fallback, visible, onRename }: RowNameProps): ReactNode {
  const editor = useEditor()
  if (!renaming)
    return <span className={classNames(styles.name, !visible && styles.hidden)}>{name || fallback}</span>
  return (
    <TextField
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- The field appears because renaming was asked for.
      autoFocus
      className={styles.rename}
      label={label}
      value={name}
      onFocus={(event) => event.target.select()}
      onCommit={onRename}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Enter' || key === 'Escape') currentTarget.closest<HTMLElement>('[role=tree]')?.focus()
      }}
      onBlur={() => editor.set(layerListState, { renaming: null })}
    />
  )
}
