import { Plus, Trash2, X } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import {
  addEnumValue,
  removeEnum,
  removeEnumValue,
  renameEnum,
  renameEnumValue,
} from '../../../shared/edit/objects/enums'
import {
  changeObjectType,
  removeObjectType,
  renameObjectType,
  setTypeDefaults,
} from '../../../shared/edit/objects/objectTypes'
import { propertiesOf, suggestProperties } from '../../../shared/edit/playable/suggestProperties'
import { tileIdOf } from '../../../shared/level/cell'
import { allObjects } from '../../../shared/level/layerTree'
import type { ObjectType } from '../../../shared/level/levelObject'
import { classOfObject } from '../../../shared/level/objectClass'
import type { EnumType } from '../../../shared/level/property'
import { tilesetOf } from '../../../shared/level/tileRoles'
import { useEditor, useLevel } from '../../editor/useEditor'
import { PropertyListEditor } from '../../properties/PropertyListEditor'
import { roleOptions } from '../../tiles/roleOptions'
import { TileField } from '../../tiles/TileField'
import { TileThumb } from '../../tiles/TileThumb'
import { ColorField } from '../../widgets/ColorField'
import { Field } from '../../widgets/Field'
import { IconButton } from '../../widgets/IconButton'
import { Section } from '../../widgets/Section'
import { Select } from '../../widgets/Select'
import { TextField } from '../../widgets/TextField'
import { objectSettingsState } from '../objectSettings'
import { editObjects } from '../objectWork'
import { cssColor } from '../overlay/pens'
import { RolePropertyField } from './RolePropertyField'
import styles from './types.module.css'

interface NameFieldProps {
  readonly kind: 'type' | 'enum'
  readonly name: string
  /** It takes the focus. */
  readonly isNew?: boolean
  readonly onRename: (name: string) => void
  readonly onDelete: () => void
}

function NameField({ kind, name, isNew, onRename, onDelete }: NameFieldProps): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  useEffect(() => {
    if (!isNew) return
    input.current!.focus()
    input.current!.select()
  }, [isNew])
  return (
    <Field label="Name">
      <TextField ref={input} label={`Name of the ${kind}`} value={name} onCommit={onRename} />
      <IconButton label={`Delete ${kind}`} icon={Trash2} onClick={onDelete} />
    </Field>
  )
}

/** A type's tile, or else its colour. */
export function TypeMark({ type }: { readonly type: ObjectType }): ReactNode {
  const tileset = useLevel((level) => tilesetOf(level, type.cell))
  if (tileset) return <TileThumb tileset={tileset} tileId={tileIdOf(type.cell)} size={20} />
  return <i className={styles.dot} style={{ background: cssColor(type.color) }} />
}

export function TypeEditor({
  type,
  isNew,
}: {
  readonly type: ObjectType
  readonly isNew?: boolean
}): ReactNode {
  const editor = useEditor()
  const level = useLevel((current) => current)
  const { name } = type
  const holders = {
    type,
    objects: allObjects(level).filter((object) => classOfObject(level, object) === name),
  }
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
            options={roleOptions(level.mode, type.role)}
            onChange={(role) =>
              set({
                role,
                ...(!type.linkProperty && !type.matchProperty && suggestProperties(holders, role, [])),
              })
            }
          />
        </Field>
        <RolePropertyField
          explained
          typeName={name}
          role={type.role}
          chosen={type}
          properties={propertiesOf(holders)}
          onChange={set}
        />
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

export function EnumEditor({
  choices,
  isNew,
}: {
  readonly choices: EnumType
  readonly isNew?: boolean
}): ReactNode {
  const editor = useEditor()
  const { name, values } = choices
  return (
    <>
      <Section>
        <NameField
          kind="enum"
          name={name}
          isNew={isNew}
          onRename={(to) => editObjects(editor, 'Rename enum', (level) => renameEnum(level, name, to))}
          onDelete={() => editObjects(editor, 'Delete enum', (level) => removeEnum(level, name))}
        />
      </Section>
      <Section title="Values">
        {values.map((value, index) => (
          <div key={index} className={styles.line}>
            <TextField
              label={`Value ${index + 1}`}
              value={value}
              onCommit={(to) =>
                editObjects(editor, 'Rename enum value', (level) => renameEnumValue(level, name, value, to))
              }
            />
            <IconButton
              label={`Delete ${value}`}
              icon={X}
              onClick={() =>
                editObjects(editor, 'Delete enum value', (level) => removeEnumValue(level, name, value))
              }
            />
          </div>
        ))}
        <div className={styles.line}>
          <TextField
            label="New value"
            placeholder="Type a value, then Enter"
            prefix={<Plus size={14} />}
            value=""
            onCommit={(value) =>
              editObjects(editor, 'Add enum value', (level) => addEnumValue(level, name, value))
            }
          />
        </div>
      </Section>
    </>
  )
}
