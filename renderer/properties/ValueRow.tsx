import { ArrowDown, ArrowUp, ChevronDown, ChevronRight, Plus, Trash2 } from 'lucide-react'
import { useState, type AriaAttributes, type ReactNode } from 'react'
import type { PropertyEdit } from '../../shared/edit/objects/propertyList'
import { emptyValue, retype } from '../../shared/edit/objects/propertyValues'
import type { PropertyValue } from '../../shared/level/property'
import { useEditor } from '../editor/useEditor'
import { Button } from '../widgets/Button'
import { IconButton } from '../widgets/IconButton'
import { Menu } from '../widgets/Menu'
import type { MenuEntry, MenuItem } from '../widgets/MenuItems'
import { PROPERTY_TYPES, typeItems } from './propertyTypes'
import { ValueField } from './ValueField'
import { Varying } from './Varying'
import styles from './properties.module.css'

interface ValueRowProps {
  readonly label: string
  readonly name: ReactNode
  readonly value: PropertyValue
  readonly varies?: boolean
  readonly onChange: (value: PropertyValue) => void
  readonly onDelete?: () => void
  readonly moves?: readonly MenuItem[]
  /** Changes one member of a class in each selected thing, and leaves the others as each has them. */
  readonly onEditMembers?: (edit: PropertyEdit) => void
  /** Renders a class's members. */
  readonly members: (label: string, value: PropertyValue, onEdit: (edit: PropertyEdit) => void) => ReactNode
}

/** One property or list item: its type's menu, its name and its value, with what it holds below. */
export function ValueRow(props: ValueRowProps): ReactNode {
  const editor = useEditor()
  const { label, name, value, varies, onChange, onDelete, moves = [], members } = props
  const [open, setOpen] = useState(false)
  const { title, icon } = PROPERTY_TYPES[value.type]
  const nests = value.type === 'class' || value.type === 'list'
  const menu = (): MenuEntry[] => [
    ...(onDelete
      ? [{ label: 'Delete', icon: Trash2, onSelect: onDelete }, ...moves, 'separator' as const]
      : []),
    ...typeItems(editor, (type, choices) => onChange(retype(value, type, choices))),
  ]
  return (
    <>
      <div className={styles.row}>
        <Menu
          align="start"
          items={menu}
          trigger={<IconButton small label={`${label} (${title}): retype or delete`} icon={icon} />}
        />
        {name}
        <div className={styles.value}>
          <Varying label={label} varies={varies} onUnify={() => onChange(value)}>
            <ValueField label={label} value={value} varies={varies} onChange={onChange} />
          </Varying>
          {nests && (
            <IconButton
              small
              label={`${open ? 'Close' : 'Open'} ${label}`}
              icon={open ? ChevronDown : ChevronRight}
              aria-expanded={open}
              onClick={() => setOpen(!open)}
            />
          )}
        </div>
      </div>
      {nests && open && (
        <div className={styles.nested}>
          {value.type === 'list' ? (
            <ListItems {...props} value={value} />
          ) : (
            members(
              label,
              value,
              props.onEditMembers ?? ((edit) => onChange({ ...value, value: edit(value.value) })),
            )
          )}
        </div>
      )}
    </>
  )
}

function ListItems(props: ValueRowProps & { value: Extract<PropertyValue, { type: 'list' }> }): ReactNode {
  const { label, value: list, onChange, members } = props
  const items = list.value
  const set = (value: readonly PropertyValue[]): void => onChange({ ...list, value })
  const move = (from: number, to: number): Pick<MenuItem, 'disabled' | 'onSelect'> => ({
    disabled: !items[to],
    onSelect: () => set(items.with(from, items[to]!).with(to, items[from]!)),
  })
  return (
    <div className={styles.list}>
      {items.map((item, index) => (
        <ValueRow
          key={index}
          label={`${label}[${index}]`}
          name={<span className={styles.fixedName}>{index}</span>}
          value={item}
          members={members}
          moves={[
            { label: 'Move up', icon: ArrowUp, ...move(index, index - 1) },
            { label: 'Move down', icon: ArrowDown, ...move(index, index + 1) },
          ]}
          onChange={(changed) => set(items.with(index, changed))}
          onDelete={() => set(items.toSpliced(index, 1))}
        />
      ))}
      <AddValue aria-label={`Add item to ${label}`} onAdd={(item) => set([...items, item])}>
        Add item
      </AddValue>
    </div>
  )
}

interface AddValueProps extends AriaAttributes {
  readonly onAdd: (value: PropertyValue) => void
  readonly children: string
}

/** Ends a list, and asks for the type of the value to add. */
export function AddValue({ onAdd, ...button }: AddValueProps): ReactNode {
  const editor = useEditor()
  return (
    <Menu
      align="start"
      items={() => typeItems(editor, (type, choices) => onAdd(emptyValue(type, choices)))}
      trigger={<Button variant="quiet" icon={Plus} className={styles.add} {...button} />}
    />
  )
}
