import { Plus, X } from 'lucide-react'
import type { ReactNode } from 'react'
import {
  addEnumValue,
  removeEnum,
  removeEnumValue,
  renameEnum,
  renameEnumValue,
} from '../../../shared/edit/objects/enums'
import type { EnumType } from '../../../shared/level/property'
import { useEditor } from '../../editor/useEditor'
import { IconButton } from '../../widgets/IconButton'
import { Section } from '../../widgets/Section'
import { TextField } from '../../widgets/TextField'
import { editObjects } from '../objectWork'
import { NameField } from './NameField'
import styles from './types.module.css'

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
