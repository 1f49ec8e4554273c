import type { ReactNode } from 'react'
import { withFields } from '../../shared/edit/tilesets/withFields'
import { typeNamed } from '../../shared/level/objectClass'
import type { Annotated } from '../../shared/level/property'
import { useLevel } from '../editor/useEditor'
import { Field } from '../widgets/Field'
import { TextField } from '../widgets/TextField'
import { PropertyListEditor } from './PropertyListEditor'

interface OwnPropertiesProps {
  readonly owner: Annotated
  readonly onEdit: (label: string, change: <Owner extends Annotated>(owner: Owner) => Owner) => void
}

/** The class and properties of the level, a layer or a tile. A class that names a type gives its defaults. */
export function OwnProperties({ owner, onEdit }: OwnPropertiesProps): ReactNode {
  const inherited = useLevel((level) => typeNamed(level, owner.className)?.properties)
  const set = (label: string, fields: Partial<Annotated>): void =>
    onEdit(label, <Owner extends Annotated>(before: Owner) => withFields<Annotated>(before, fields) as Owner)
  return (
    <>
      <Field label="Class">
        <TextField
          label="Class"
          placeholder="None"
          value={owner.className ?? ''}
          onCommit={(name) => set('Set class', { className: name || undefined })}
        />
      </Field>
      <PropertyListEditor
        properties={owner.properties}
        inherited={inherited}
        onChange={(properties) => set('Edit properties', { properties })}
      />
    </>
  )
}
