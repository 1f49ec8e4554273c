import type { ReactNode } from 'react'
import { TOWER_PHYSICS, type Physics } from '../../../shared/level/physics'
import { Button } from '../../widgets/Button'
import { Field } from '../../widgets/Field'
import { NumberField } from '../../widgets/NumberField'
import { Section } from '../../widgets/Section'
import styles from './levelDialogs.module.css'

const SETTINGS: readonly (readonly [name: keyof Physics, label: string, unit: string])[] = [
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

interface PhysicsSectionProps {
  readonly physics: Physics
  readonly onChange: (physics: Physics) => void
}

export function PhysicsSection({ physics, onChange }: PhysicsSectionProps): ReactNode {
  const isUsual = SETTINGS.every(([name]) => physics[name] === TOWER_PHYSICS[name])
  const jumpRows = physics.jumpSpeed ** 2 / (2 * physics.gravity) / physics.cellHeight
  const reset = (
    <Button variant="quiet" disabled={isUsual} onClick={() => onChange(TOWER_PHYSICS)}>
      Reset
    </Button>
  )
  return (
    <Section title="Platform physics" actions={reset}>
      <div className={styles.physicsFields}>
        {SETTINGS.map(([name, label, unit]) => (
          <Field key={name} label={label}>
            <NumberField
              label={label}
              suffix={unit}
              min={0.1}
              max={200}
              step={0.5}
              value={physics[name]}
              onCommit={(value) => onChange({ ...physics, [name]: value })}
            />
          </Field>
        ))}
      </div>
      <p className={styles.note}>A jump rises about {jumpRows.toFixed(1)} rows.</p>
    </Section>
  )
}
