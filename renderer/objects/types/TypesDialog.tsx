import { Plus, Tags } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { addEnum } from '../../../shared/edit/objects/enums'
import { objectKinds } from '../../../shared/edit/objects/objectKinds'
import { addObjectType, changeObjectType } from '../../../shared/edit/objects/objectTypes'
import { freeName } from '../../../shared/edit/objects/propertyList'
import type { Cell } from '../../../shared/level/cell'
import { EditingDialog } from '../../editor/EditingDialog'
import { useEditor, useLevel } from '../../editor/useEditor'
import { Button } from '../../widgets/Button'
import type { DialogProps } from '../../widgets/dialogs'
import { Empty } from '../../widgets/Empty'
import { IconButton } from '../../widgets/IconButton'
import { editObjects } from '../objectWork'
import { EnumEditor, TypeEditor, TypeMark } from './definitionEditors'
import styles from './types.module.css'

interface TypesDialogProps extends DialogProps {
  /** The type to start on. */
  readonly typeName?: string
}

/** By position, which a rename doesn't change. */
interface Chosen {
  readonly kind: 'type' | 'enum'
  readonly index: number
  readonly isNew?: boolean
}

/** Each change is made at once, as one undo step. */
export function TypesDialog({ typeName, close }: TypesDialogProps): ReactNode {
  const editor = useEditor()
  const types = useLevel((level) => level.objectTypes)
  const enums = useLevel((level) => level.enums)
  const layers = useLevel((level) => level.layers)
  const classes = objectKinds({ layers, objectTypes: types }).filter((each) => !each.type)
  const [wanted, choose] = useState<Chosen>({
    kind: 'type',
    index: types.findIndex(({ name }) => name === typeName),
  })
  const kind = wanted.kind === 'enum' ? (enums[0] ? 'enum' : 'type') : types[0] ? 'type' : 'enum'
  const index = Math.max(0, Math.min(wanted.index, (kind === 'type' ? types : enums).length - 1))
  const type = kind === 'type' ? types[index] : undefined
  const choices = kind === 'enum' ? enums[index] : undefined

  function addType(className?: string, cell: Cell = 0): void {
    const name = className ?? freeName(types, 'Type')
    editObjects(editor, 'Add object type', (level) =>
      changeObjectType(addObjectType(level, name), name, { cell }),
    )
    choose({ kind: 'type', index: editor.level.objectTypes.length - 1, isNew: !className })
  }

  function addChoices(): void {
    editObjects(editor, 'Add enum', (level) => addEnum(level, freeName(level.enums, 'Enum')))
    choose({ kind: 'enum', index: editor.level.enums.length - 1, isNew: true })
  }

  const row = (entry: Chosen, name: string, mark: ReactNode): ReactNode => (
    <button
      key={entry.index}
      type="button"
      className={styles.entry}
      aria-current={entry.kind === kind && entry.index === index}
      data-autofocus={(entry.kind === kind && entry.index === index) || undefined}
      onClick={() => choose(entry)}
    >
      {mark}
      <span>{name}</span>
    </button>
  )

  return (
    <EditingDialog help="objects#types-and-enums" title="Object types and enums" width={660} close={close}>
      <div className={styles.columns}>
        <nav className={styles.entries} aria-label="Types and enums">
          <div className={styles.heading}>
            <h3>Object types</h3>
            <IconButton small label="Add object type" icon={Plus} onClick={() => addType()} />
          </div>
          {types.map((each, i) => row({ kind: 'type', index: i }, each.name, <TypeMark type={each} />))}
          {classes.map(({ name, look }) => (
            <button key={name} type="button" className={styles.entry} onClick={() => addType(name, look)}>
              <Plus size={14} />
              <span>{`Make “${name}” a type`}</span>
            </button>
          ))}
          <div className={styles.heading}>
            <h3>Enums</h3>
            <IconButton small label="Add enum" icon={Plus} onClick={addChoices} />
          </div>
          {enums.map((each, i) => row({ kind: 'enum', index: i }, each.name, <Tags size={14} />))}
        </nav>
        <div key={`${kind} ${index}`} className={styles.editor}>
          {type && <TypeEditor type={type} isNew={wanted.isNew} />}
          {choices && <EnumEditor choices={choices} isNew={wanted.isNew} />}
          {!type && !choices && (
            <Empty
              title="No types yet"
              action={
                <Button icon={Plus} data-autofocus onClick={() => addType()}>
                  Add a type
                </Button>
              }
            >
              A type gives its objects a look, a role and default properties. An enum is a list of values for
              a property to choose from.
            </Empty>
          )}
        </div>
      </div>
    </EditingDialog>
  )
}
