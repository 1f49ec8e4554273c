import { Undo2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import {
  checkName,
  editMembers,
  freeName,
  removeProperty,
  renameProperty,
  setProperty,
  type Properties,
  type PropertyEdit,
} from '../../shared/edit/objects/propertyList'
import { replaceValue } from '../../shared/edit/objects/propertyValues'
import { typeNamed } from '../../shared/level/objectClass'
import { withDefaults, type PropertyValue } from '../../shared/level/property'
import { useLevel } from '../editor/useEditor'
import { classNames } from '../widgets/classNames'
import { IconButton } from '../widgets/IconButton'
import { LAST_EDIT, reportError } from '../widgets/reportError'
import { TextField } from '../widgets/TextField'
import { AddValue, ValueRow } from './ValueRow'
import styles from './properties.module.css'

interface PropertyListEditorProps {
  readonly properties: Properties
  /** Called once for each change. `edit` makes the same change to another list. */
  readonly onChange: (properties: Properties, edit: PropertyEdit) => void
  /** Defaults, which are listed first and can be overridden. */
  readonly inherited?: Properties
  /** The names on which several selected things disagree; a class's members as `class.member`. */
  readonly varying?: ReadonlySet<string>
  /** The name of the class value that these are the members of. */
  readonly within?: string
}

const NONE: Properties = []

export function PropertyListEditor(props: PropertyListEditorProps): ReactNode {
  const { properties, onChange, inherited = NONE, varying, within } = props
  const objectTypes = useLevel((level) => level.objectTypes)
  const [added, setAdded] = useState<string | null>(null)
  const shown = withDefaults(properties, inherited)

  function apply(edit: PropertyEdit): void {
    try {
      onChange(edit(properties), edit)
    } catch (error) {
      reportError(error, LAST_EDIT)
    }
  }

  function add(value: PropertyValue): void {
    const name = freeName(shown, within ? 'member' : 'property')
    apply((list) => setProperty(list, { name, ...value }))
    setAdded(name)
  }

  function rename(from: string, to: string): void {
    apply((list) => {
      checkName(properties, to, 'a property')
      return renameProperty(list, from, to)
    })
  }

  function focusNewName(input: HTMLInputElement | null): void {
    // The menu that added the property holds the focus until it has closed.
    requestAnimationFrame(() => {
      input?.focus()
      input?.select()
      setAdded(null)
    })
  }

  function members(label: string, value: PropertyValue, onEdit: (edit: PropertyEdit) => void): ReactNode {
    return (
      value.type === 'class' && (
        <PropertyListEditor
          within={label}
          varying={varying}
          properties={value.value}
          inherited={typeNamed({ objectTypes }, value.typeName)?.properties}
          onChange={(_, edit) => onEdit(edit)}
        />
      )
    )
  }

  return (
    <div className={styles.list}>
      {shown.map((property, index) => {
        const { name } = property
        const label = within ? `${within}.${name}` : name
        const hasDefault = inherited.some((each) => each.name === name)
        const isOwn = properties.includes(property)
        const remove = (): void => apply((list) => removeProperty(list, name))
        return (
          <ValueRow
            // By position, so that Tab still reaches the value after a rename.
            key={index}
            label={label}
            value={property}
            varies={varying?.has(label)}
            members={members}
            onChange={(value) => apply((list) => setProperty(list, replaceValue(property, value)))}
            onEditMembers={(edit) => apply((list) => editMembers(list, property, edit))}
            onDelete={hasDefault ? undefined : remove}
            name={
              hasDefault ? (
                <span className={classNames(styles.fixedName, !isOwn && styles.inherited)}>
                  <span title={isOwn ? name : `${name} (the default)`}>{name}</span>
                  {isOwn && <IconButton small label={`Reset ${label}`} icon={Undo2} onClick={remove} />}
                </span>
              ) : (
                <TextField
                  ref={name === added ? focusNewName : undefined}
                  className={styles.name}
                  label={`Name of ${label}`}
                  title={name}
                  value={name}
                  onCommit={(to) => rename(name, to)}
                />
              )
            }
          />
        )
      })}
      <AddValue aria-label={within && `Add member to ${within}`} onAdd={add}>
        {within ? 'Add member' : 'Add property'}
      </AddValue>
    </div>
  )
}
