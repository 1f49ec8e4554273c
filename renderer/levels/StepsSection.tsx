import type { ReactNode } from 'react'
import { MAX_HEIGHT } from '../../shared/level/heights'
import type { Steps } from '../../shared/level/level'
import { Field } from '../widgets/Field'
import { NumberField } from '../widgets/NumberField'
import { Section } from '../widgets/Section'
import styles from './levelDialogs.module.css'

const SETTINGS = [
  ['up', 'Highest climb'],
  ['down', 'Deepest drop'],
] as const

interface StepsSectionProps {
  readonly isUsed: boolean
  readonly steps: Steps
  readonly onChange: (steps: Steps) => void
}

export function StepsSection({ isUsed, steps, onChange }: StepsSectionProps): ReactNode {
  return (
    <Section title="Walking on heights">
      <div className={styles.physicsFields}>
        {SETTINGS.map(([name, label]) => (
          <Field key={name} label={label}>
            <NumberField
              integer
              label={label}
              suffix={steps[name] === 1 ? 'step' : 'steps'}
              min={0}
              max={MAX_HEIGHT}
              value={steps[name]}
              onCommit={(value) => onChange({ ...steps, [name]: value })}
            />
          </Field>
        ))}
      </div>
      <p className={styles.note}>
        Any more needs a ramp. A wall is two steps high.
        {!isUsed && ' These count only in a level played as Walk.'}
      </p>
    </Section>
  )
}
