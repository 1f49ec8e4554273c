import type { ReactNode } from 'react'
import {
  changeObjectType,
  removeObjectType,
  renameObjectType,
  setTypeDefaults,
} from '../../../shared/edit/objects/objectTypes'
import type { ObjectType } from '../../../shared/level/levelObject'
import { THING_ROLES, type Role } from '../../../shared/level/role'
import { useEditor } from '../../editor/useEditor'
import { PropertyListEditor } from '../../properties/PropertyListEditor'
import { ROLE_BADGES } from '../../tiles/roleBadges'
import { TileField } from '../../tiles/TileField'
import { ColorField } from '../../widgets/ColorField'
import { Field } from '../../widgets/Field'
import { Section } from '../../widgets/Section'
import { Select } from '../../widgets/Select'
import { objectSettingsState } from '../objectSettings'
import { editObjects } from '../objectWork'
import { NameField } from './NameField'
import { TypeMark } from './TypeMark'

/** Walls and ground belong to the grid, so an object can only be a thing. */
const ROLE_OPTIONS = (['none', ...THING_ROLES] as Role[]).map((value) => ({
  value,
  label: ROLE_BADGES[value].title,
}))

export function TypeEditor({
  type,
  isNew,
}: {
  readonly type: ObjectType
  readonly isNew?: boolean
}): ReactNode {
  const editor = useEditor()
  const { name } = type
  const set = (fields: Parameters<typeof changeObjectType>[2]): void =>
    void editObjects(editor, 'Edit object type', (level) => changeObjectType(level, name, fields))

  function rename(to: string): void {
    const done = editObjects(editor, 'Rename object type', (level) => renameObjectType(level, name, to))
    if (done && editor.get(objectSettingsState).typeName === name)
      editor.set(objectSettingsState, { typeName: to })
  }

  return (
    <>
      <Section>
        <NameField
          kind="type"
          name={name}
          isNew={isNew}
          onRename={rename}
          onDelete={() => editObjects(editor, 'Delete object type', (level) => removeObjectType(level, name))}
        />
        <Field label="Colour">
          <ColorField label="Type colour" value={type.color} onCommit={(color) => set({ color })} />
        </Field>
        <Field label="Look" hint="A tile shown for its points, rectangles and ellipses.">
          <TileField
            label="Look"
            cell={type.cell}
            placeholder="Plain shape"
            mark={<TypeMark type={type} />}
            onChange={(cell) => set({ cell })}
          />
        </Field>
        <Field label="Role" hint="What its objects are in play and to the check.">
          <Select
            label="Role"
            value={type.role}
            placeholder={ROLE_BADGES[type.role].title}
            options={ROLE_OPTIONS}
            onChange={(role) => set({ role })}
          />
        </Field>
      </Section>
      <Section title="Default properties">
        <PropertyListEditor
          properties={type.properties}
          onChange={(properties) =>
            editObjects(editor, 'Edit defaults', (level) => setTypeDefaults(level, name, properties))
          }
        />
      </Section>
    </>
  )
}
