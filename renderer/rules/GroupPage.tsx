import type { ReactNode } from 'react'
import type { RuleGroup } from '../../shared/level/rules'
import { useEditor } from '../editor/useEditor'
import { Checkbox } from '../widgets/Checkbox'
import { Field } from '../widgets/Field'
import { Segmented } from '../widgets/Segmented'
import { TextField } from '../widgets/TextField'
import { editGroup } from './ruleActions'
import type { Editing } from './ruleEditor'
import styles from './rules.module.css'

const NEEDS = [
  { value: false, label: 'Any of them' },
  { value: true, label: 'All' },
]

export function GroupPage({
  editing: { set },
  group,
}: {
  readonly editing: Editing
  readonly group: RuleGroup
}): ReactNode {
  const editor = useEditor()
  const change = (changes: Partial<RuleGroup>): void =>
    editGroup(editor, group.id, 'Change group of rules', changes)
  const biomeHint = set.biomeProperty
    ? `With commas between. It counts only in levels whose “${set.biomeProperty}” has them.`
    : 'With commas between. Name the level’s biome property in the layer’s settings.'
  return (
    <div className={styles.page}>
      <Field label="Name">
        <TextField label="Group name" value={group.name} onCommit={(name) => change({ name })} />
      </Field>
      <Field label="Optional" hint="Its tick in the list then holds for this level alone.">
        <Checkbox
          hideLabel
          label="Optional"
          checked={group.optional}
          onChange={(optional) => change({ optional, active: true })}
        />
      </Field>
      <Field label="Biomes" hint={biomeHint}>
        <TextField
          label="Biomes"
          placeholder="All"
          value={group.biomes.join(', ')}
          onCommit={(text) =>
            change({
              biomes: text
                .split(',')
                .map((name) => name.trim())
                .filter(Boolean),
            })
          }
        />
      </Field>
      {group.biomes.length > 1 && (
        <Field label="Needs">
          <Segmented
            label="Biomes needed"
            value={group.needsAllBiomes}
            options={NEEDS}
            onChange={(needsAllBiomes) => change({ needsAllBiomes })}
          />
        </Field>
      )}
    </div>
  )
}
