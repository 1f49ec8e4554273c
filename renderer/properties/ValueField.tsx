import { createContext, createElement, use, type ComponentType, type ReactNode } from 'react'
import type { Reference } from '../../shared/edit/objects/links'
import { replaceValue } from '../../shared/edit/objects/propertyValues'
import type { PropertyValue } from '../../shared/level/property'
import { useLevel } from '../editor/useEditor'
import { Checkbox } from '../widgets/Checkbox'
import { ColorField } from '../widgets/ColorField'
import { Select } from '../widgets/Select'
import { TextArea, TextField } from '../widgets/TextField'
import { FileField } from './FileField'
import { NumberValueField } from './NumberValueField'
import styles from './properties.module.css'

export interface ReferenceFieldProps {
  readonly label: string
  readonly value: Reference
  readonly onChange: (value: Reference) => void
}

/** Objects have properties, and a property can name an object, so that field is handed down. */
export const ObjectField = createContext<ComponentType<ReferenceFieldProps>>(() => null)

interface ValueFieldProps {
  readonly label: string
  readonly value: PropertyValue
  readonly varies?: boolean
  readonly onChange: (value: PropertyValue) => void
}

export function ValueField({ label, value: held, varies, onChange }: ValueFieldProps): ReactNode {
  const enums = useLevel((level) => level.enums)
  const set = (value: PropertyValue['value']): void => onChange({ ...held, value } as PropertyValue)
  switch (held.type) {
    case 'string':
      return <TextArea label={label} value={held.value} onCommit={set} />
    case 'int':
    case 'float':
      return <NumberValueField label={label} type={held.type} value={held.value} onCommit={set} />
    case 'bool':
      return <Checkbox label={label} hideLabel checked={held.value} onChange={set} />
    case 'color':
      return <ColorField label={label} value={held.value} onCommit={set} optional alpha />
    case 'file':
      return <FileField label={label} path={held.value} onChange={set} />
    case 'object':
      return createElement(use(ObjectField), { label, value: held, onChange })
    case 'enum': {
      const values = enums.find(({ name }) => name === held.typeName)?.values
      // Tiled defines its enums in the project, so a map may use one that the level doesn't know.
      if (!values) return <TextField label={label} value={held.value} onCommit={set} />
      const options = values.map((value) => ({ value, label: value }))
      return (
        <Select
          label={label}
          value={varies ? null : held.value}
          options={options}
          placeholder={held.value}
          onChange={(value) => set(value!)}
        />
      )
    }
    case 'class':
      return (
        <TextField
          label={`Class of ${label}`}
          placeholder="Class name"
          value={held.typeName ?? ''}
          onCommit={(typeName) => onChange(replaceValue(held, { ...held, typeName }))}
        />
      )
    case 'list':
      return (
        <span className={styles.count}>
          {held.value.length === 1 ? '1 item' : `${held.value.length} items`}
        </span>
      )
  }
}
