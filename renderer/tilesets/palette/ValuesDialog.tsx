import { Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import {
  addValue,
  changeValue,
  nextValueId,
  setValueGroups,
  type NewValue,
} from '../../../shared/edit/rules/valueLayers'
import { findTileset } from '../../../shared/edit/tilesets/updateTileset'
import type { Tileset } from '../../../shared/level/tileset'
import { valuesOf, type Value, type ValueGroup } from '../../../shared/level/values'
import { EditingDialog } from '../../editor/EditingDialog'
import { useEditor, useLevel } from '../../editor/useEditor'
import { roleOptions } from '../../tiles/roleOptions'
import { Button } from '../../widgets/Button'
import { ColorField } from '../../widgets/ColorField'
import type { DialogProps } from '../../widgets/dialogs'
import { IconButton } from '../../widgets/IconButton'
import { Section } from '../../widgets/Section'
import { Select } from '../../widgets/Select'
import { TextField } from '../../widgets/TextField'
import { askToRemoveValue } from '../removeActions'
import styles from './values.module.css'

const COLORS = ['#5b9bd5', '#6fb36a', '#d9694f', '#e0b84c', '#b07cd8', '#4fbfb4', '#d97fa8', '#8d949e']

function ValueRow({ tileset, value }: { readonly tileset: Tileset; readonly value: Value }): ReactNode {
  const editor = useEditor()
  const mode = useLevel((level) => level.mode)
  const { slot, valueGroups = [] } = tileset
  const { id } = value
  const change = (changes: Partial<NewValue>): void =>
    editor.edit('Change value', (level) => changeValue(level, slot, id, changes))
  const groups = [
    { value: 0, label: 'No group' },
    ...valueGroups.map((group) => ({ value: group.id, label: group.name })),
  ]
  return (
    <div className={styles.row}>
      <span className={styles.number}>{id}</span>
      <span className={styles.colorField}>
        <ColorField
          label={`Colour of value ${id}`}
          value={value.color}
          onCommit={(color) => change({ color })}
        />
      </span>
      <TextField label={`Name of value ${id}`} value={value.name} onCommit={(name) => change({ name })} />
      <Select
        label={`Role of value ${id}`}
        width={140}
        value={value.role}
        options={roleOptions(mode, value.role)}
        onChange={(role) => change({ role })}
      />
      {valueGroups.length > 0 && (
        <Select
          label={`Group of value ${id}`}
          width={112}
          value={value.group}
          options={groups}
          onChange={(group) => change({ group })}
        />
      )}
      <IconButton
        label={`Remove value ${id}`}
        icon={Trash2}
        onClick={() => void askToRemoveValue(editor, tileset, value)}
      />
    </div>
  )
}

function Groups({ tileset: { slot, valueGroups = [] } }: { readonly tileset: Tileset }): ReactNode {
  const editor = useEditor()
  const set = (groups: readonly ValueGroup[]): void =>
    editor.edit('Change groups of values', (level) => setValueGroups(level, slot, groups))
  const id = 1 + Math.max(0, ...valueGroups.map((group) => group.id))
  const add = (
    <Button
      icon={Plus}
      onClick={() =>
        set([...valueGroups, { id, name: `Group ${id}`, color: COLORS.at(-id % COLORS.length) }])
      }
    >
      Add a group
    </Button>
  )
  return (
    <Section title="Groups, for rules that ask for any of several values" actions={add}>
      {valueGroups.map((group, index) => (
        <div key={group.id} className={styles.row}>
          <span className={styles.number} />
          <span className={styles.colorField}>
            <ColorField
              optional
              label={`Colour of group ${group.id}`}
              value={group.color ?? ''}
              onCommit={(color) => set(valueGroups.with(index, { ...group, color: color || undefined }))}
            />
          </span>
          <TextField
            label={`Name of group ${group.id}`}
            value={group.name}
            onCommit={(name) => set(valueGroups.with(index, { ...group, name }))}
          />
          <IconButton
            label={`Remove group ${group.id}`}
            icon={Trash2}
            onClick={() => set(valueGroups.toSpliced(index, 1))}
          />
        </div>
      ))}
    </Section>
  )
}

export function ValuesDialog({ slot, close }: DialogProps & { readonly slot: number }): ReactNode {
  const editor = useEditor()
  const tileset = useLevel((level) => findTileset(level, slot))!
  const id = nextValueId(tileset)
  const value: NewValue = { name: `Value ${id}`, color: COLORS[id % COLORS.length]!, group: 0, role: 'none' }
  const add = (
    <Button icon={Plus} onClick={() => editor.edit('Add value', (level) => addValue(level, slot, value))}>
      Add a value
    </Button>
  )
  return (
    <EditingDialog help="rules#values" title={`Values of ${tileset.name}`} width={620} close={close}>
      <Section title="Values, and what each means in play" actions={add}>
        {valuesOf(tileset).map((each) => (
          <ValueRow key={each.id} tileset={tileset} value={each} />
        ))}
      </Section>
      <Groups tileset={tileset} />
    </EditingDialog>
  )
}
