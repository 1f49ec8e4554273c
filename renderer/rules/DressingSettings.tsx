import { Dices } from 'lucide-react'
import type { ReactNode } from 'react'
import { randomSeed } from '../../shared/edit/rules/ruleLayers'
import { layersOfType } from '../../shared/level/layerTree'
import type { Dressing } from '../../shared/level/rules'
import { valueLayersOf } from '../../shared/level/values'
import { defined } from '../../shared/plainValues'
import { useEditor } from '../editor/useEditor'
import { Field } from '../widgets/Field'
import { IconButton } from '../widgets/IconButton'
import { NumberField } from '../widgets/NumberField'
import { Select } from '../widgets/Select'
import { TextField } from '../widgets/TextField'
import { chooseRuleSet, editDressing, editSet } from './ruleActions'
import { ruleEditorState, type Editing } from './ruleEditor'
import styles from './rules.module.css'

const named = ({ id, name }: { id: number; name: string }): { value: number; label: string } => ({
  value: id,
  label: name || 'Unnamed',
})

export function DressingSettings({
  editing: { level, layer, set },
}: {
  readonly editing: Editing
}): ReactNode {
  const editor = useEditor()
  const { source, seed, avoids } = layer.rules
  const change = (changes: Partial<Dressing>): void => editDressing(editor, 'Change rule layer', changes)
  const others = layersOfType(level, 'tiles').filter((placed) => placed.layer !== layer)
  const biomes = new Set(
    [
      set.biomeProperty ?? [],
      ...level.properties
        .filter(({ type }) => ['enum', 'string', 'list'].includes(type))
        .map(({ name }) => name),
    ].flat(),
  )
  return (
    <div className={styles.fields}>
      <Field label="Dresses">
        <Select<Dressing['source']>
          label="Dresses"
          placeholder="A layer that has gone"
          value={source}
          options={[...valueLayersOf(level).map(named), { value: 'roles', label: 'The level’s roles' }]}
          onChange={(to) => {
            editor.set(ruleEditorState, { pen: null })
            change({ source: to })
          }}
        />
      </Field>
      <Field label="Rule set">
        <Select
          label="Rule set"
          value={set.id}
          options={(level.ruleSets ?? []).map(({ id, name }) => ({ value: id, label: name || 'Unnamed' }))}
          onChange={(id) => chooseRuleSet(editor, id)}
        />
      </Field>
      <Field label="Set’s name">
        <TextField
          label="Name of the rule set"
          value={set.name}
          onCommit={(name) => void editSet(editor, 'Rename rule set', (was) => ({ ...was, name }))}
        />
      </Field>
      <Field label="Keeps clear of">
        <Select
          label="Keeps clear of"
          value={avoids}
          options={[{ value: undefined, label: 'No layer' }, ...others.map((placed) => named(placed.layer))]}
          onChange={(id) => change({ avoids: id })}
        />
      </Field>
      <Field label="Seed">
        <NumberField
          label="Seed"
          integer
          min={0}
          max={2 ** 31}
          value={seed}
          onCommit={(to) => change({ seed: to })}
        />
        <IconButton
          label="Throw the dice again"
          icon={Dices}
          onClick={() => change({ seed: randomSeed() })}
        />
      </Field>
      <Field label="Biome from" hint="A text or enum property of the level.">
        <Select
          label="Biome property"
          value={set.biomeProperty}
          options={[
            { value: undefined, label: 'No property' },
            ...[...biomes].map((name) => ({ value: name, label: name })),
          ]}
          onChange={(biomeProperty) =>
            void editSet(editor, 'Choose biome property', (was) => defined({ ...was, biomeProperty }))
          }
        />
      </Field>
    </div>
  )
}
