import { FlipHorizontal2, FlipVertical2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { outsideLike } from '../../shared/edit/ruleMaking/subjects'
import { randomSeed } from '../../shared/edit/rules/ruleLayers'
import { CHECKERS, type Noise, type Rule } from '../../shared/level/rules'
import { useEditor } from '../editor/useEditor'
import { Checkbox } from '../widgets/Checkbox'
import { Field } from '../widgets/Field'
import { NumberField } from '../widgets/NumberField'
import { PointField } from '../widgets/PointField'
import { Select } from '../widgets/Select'
import { Toggle } from '../widgets/Toggle'
import { lookOf, subjectsOf } from './conditionLooks'
import { editRule } from './ruleActions'
import type { Editing } from './ruleEditor'
import styles from './rules.module.css'

const CHECKER_NAMES = { none: 'In line', horizontal: 'Rows staggered', vertical: 'Columns staggered' }
const PIXELS = { integer: true, min: -4096, max: 4096 }

interface ShareFieldProps {
  readonly label: string
  readonly share: number
  readonly onCommit: (share: number) => void
}

function ShareField({ label, share, onCommit }: ShareFieldProps): ReactNode {
  return (
    <NumberField
      label={label}
      suffix="%"
      width={64}
      min={0}
      max={100}
      value={Math.round(share * 100)}
      onCommit={(percent) => onCommit(percent / 100)}
    />
  )
}

function NoiseFields({ noise, onChange }: { noise: Noise; onChange: (noise: Noise) => void }): ReactNode {
  return (
    <>
      <Field label="Patch scale">
        <NumberField
          label="Patch scale"
          min={0.01}
          max={1}
          step={0.01}
          value={noise.scale}
          onCommit={(scale) => onChange({ ...noise, scale })}
        />
        <NumberField
          label="Octaves"
          prefix="Detail"
          integer
          min={1}
          max={4}
          value={noise.octaves}
          onCommit={(octaves) => onChange({ ...noise, octaves })}
        />
      </Field>
      <Field label="Patch seed">
        <NumberField
          label="Patch seed"
          integer
          min={0}
          max={2 ** 31}
          value={noise.seed}
          onCommit={(seed) => onChange({ ...noise, seed })}
        />
      </Field>
    </>
  )
}

export function RuleOptions({
  editing,
  rule,
}: {
  readonly editing: Editing
  readonly rule: Rule
}): ReactNode {
  const editor = useEditor()
  const change = (changes: Partial<Rule>): void => editRule(editor, rule.id, 'Change rule', changes)
  const outsides = [
    { value: undefined, label: 'The rule fails' },
    { value: 0, label: 'Nothing' },
    ...subjectsOf(editing)
      .filter(({ kind }) => kind !== 'group')
      .map((subject) => ({ value: outsideLike(subject), label: lookOf(editing, subject).name })),
  ]
  return (
    <div className={styles.fields}>
      <Field label="Chance">
        <ShareField label="Chance" share={rule.chance} onCommit={(chance) => change({ chance })} />
        <Checkbox
          label="In patches"
          checked={rule.noise !== undefined}
          onChange={(on) =>
            change({ noise: on ? { seed: randomSeed(), scale: 0.2, octaves: 2 } : undefined })
          }
        />
      </Field>
      {rule.noise && <NoiseFields noise={rule.noise} onChange={(noise) => change({ noise })} />}
      <Field label="Mirror too">
        <Toggle
          label="Also mirrored left to right"
          icon={FlipVertical2}
          pressed={rule.flipX}
          onChange={(flipX) => change({ flipX })}
        />
        <Toggle
          label="Also mirrored top to bottom"
          icon={FlipHorizontal2}
          pressed={rule.flipY}
          onChange={(flipY) => change({ flipY })}
        />
      </Field>
      <Field label="Later rules">
        <Checkbox
          label="May add tiles underneath"
          checked={!rule.stops}
          onChange={(goesOn) => change({ stops: !goesOn })}
        />
      </Field>
      <details className={styles.more}>
        <summary>Edge, rhythm and offsets</summary>
        <Field label="Past the edge">
          <Select
            label="Past the level’s edge"
            value={rule.outside}
            options={outsides}
            onChange={(outside) => change({ outside })}
          />
        </Field>
        <PointField
          label="Every"
          integer
          min={1}
          max={999}
          value={rule.every}
          onCommit={(every) => change({ every })}
        />
        <PointField
          label="From cell"
          integer
          min={-999}
          max={999}
          value={rule.from}
          onCommit={(from) => change({ from })}
        />
        <Field label="Rhythm">
          <Select
            label="Rhythm"
            value={rule.checker}
            options={CHECKERS.map((value) => ({ value, label: CHECKER_NAMES[value] }))}
            onChange={(checker) => change({ checker })}
          />
        </Field>
        {rule.stamp && (
          <PointField
            label="Stamp pivot"
            min={0}
            max={1}
            step={0.5}
            value={rule.pivot}
            onCommit={(pivot) => change({ pivot })}
          />
        )}
        <PointField
          label="Offset"
          {...PIXELS}
          value={rule.offset}
          onCommit={(offset) => change({ offset })}
        />
        <PointField
          label="Scatter from"
          {...PIXELS}
          value={rule.scatterMin}
          onCommit={({ x, y }) =>
            change({
              scatterMin: { x, y },
              scatterMax: { x: Math.max(x, rule.scatterMax.x), y: Math.max(y, rule.scatterMax.y) },
            })
          }
        />
        <PointField
          label="Scatter to"
          {...PIXELS}
          value={rule.scatterMax}
          onCommit={({ x, y }) =>
            change({
              scatterMax: { x, y },
              scatterMin: { x: Math.min(x, rule.scatterMin.x), y: Math.min(y, rule.scatterMin.y) },
            })
          }
        />
        <Field label="Opacity">
          <ShareField label="Opacity" share={rule.alpha} onCommit={(alpha) => change({ alpha })} />
        </Field>
      </details>
    </div>
  )
}
