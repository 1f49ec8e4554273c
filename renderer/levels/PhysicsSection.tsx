import type { ReactNode } from 'react'
import { SQUARE_PHYSICS, withMeasure } from '../../shared/edit/levels/platformPhysics'
import { takeOffSpeed, TOWER_PHYSICS, type Measures, type Physics } from '../../shared/level/physics'
import { Field } from '../widgets/Field'
import { NumberField } from '../widgets/NumberField'
import { Section } from '../widgets/Section'
import { Segmented } from '../widgets/Segmented'
import styles from './levelDialogs.module.css'

const SETTINGS: readonly (readonly [name: keyof Measures, label: string, unit: string])[] = [
  ['runSpeed', 'Run speed', 'm/s'],
  ['jumpSpeed', 'Jump speed', 'm/s'],
  ['climbSpeed', 'Climb speed', 'm/s'],
  ['maxFallSpeed', 'Fastest fall', 'm/s'],
  ['bodyWidth', 'Body width', 'm'],
  ['bodyHeight', 'Body height', 'm'],
  ['cellWidth', 'Cell width', 'm'],
  ['cellHeight', 'Cell height', 'm'],
  ['gravity', 'Gravity', 'm/s²'],
]

const PRESETS = [
  { value: TOWER_PHYSICS, label: 'Tower' },
  { value: SQUARE_PHYSICS, label: 'Square tiles' },
]

interface PhysicsSectionProps {
  readonly isUsed: boolean
  readonly physics: Physics
  readonly onChange: (physics: Physics) => void
}

export function PhysicsSection({ isUsed, physics, onChange }: PhysicsSectionProps): ReactNode {
  const preset = PRESETS.find(({ value }) => SETTINGS.every(([name]) => physics[name] === value[name]))
  return (
    <Section title="Platform physics">
      <Segmented
        label="Physics preset"
        value={preset?.label ?? ''}
        options={PRESETS.map(({ label }) => ({ value: label, label }))}
        onChange={(chosen) =>
          onChange({
            ...physics,
            uncappedJump: undefined,
            ...PRESETS.find(({ label }) => label === chosen)!.value,
          })
        }
      />
      <div className={styles.pairs}>
        {SETTINGS.map(([name, label, unit]) => (
          <Field key={name} label={label}>
            <NumberField
              label={label}
              suffix={unit}
              min={0.1}
              max={name === 'gravity' ? 10_000 : 200}
              step={0.5}
              value={name === 'jumpSpeed' ? takeOffSpeed(physics) : physics[name]}
              onCommit={(value) => onChange(withMeasure(physics, name, value))}
            />
          </Field>
        ))}
      </div>
      {!isUsed && <p className={styles.note}>These count only in a level played as Platform.</p>}
    </Section>
  )
}
