import type { ReactNode } from 'react'
import { MAX_HEIGHT } from '../../shared/level/heights'
import type { Steps } from '../../shared/level/level'
import { Field } from '../widgets/Field'
import { NumberField } from '../widgets/NumberField'
import { Section } from '../widgets/Section'

const SETTINGS = [
  ['up', 'Highest climb', 'Up'],
  ['down', 'Deepest drop', 'Down'],
] as const

interface StepsSectionProps {
  readonly isUsed: boolean
  readonly steps: Steps
  readonly onChange: (steps: Steps) => void
}

export function StepsSection({ isUsed, steps, onChange }: StepsSectionProps): ReactNode {
  const hint = isUsed
    ? 'How far a walker climbs and drops without a ramp. A wall is two steps high.'
    : 'These count only in a level played as Walk.'
  return (
    <Section title="Heights">
      <Field label="Steps" hint={hint}>
        {SETTINGS.map(([name, label, prefix]) => (
          <NumberField
            key={name}
            integer
            label={label}
            prefix={prefix}
            min={0}
            max={MAX_HEIGHT}
            value={steps[name]}
            onCommit={(value) => onChange({ ...steps, [name]: value })}
          />
        ))}
      </Field>
    </Section>
  )
}
