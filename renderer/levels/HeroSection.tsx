import type { ReactNode } from 'react'
import { jumpOf, withJump, type Jump } from '../../shared/edit/levels/platformPhysics'
import { HERO_ABILITIES, MAX_GRACE_TIME, USUAL_GRACE_TIME, type Physics } from '../../shared/level/physics'
import { ROLE_TABLE } from '../../shared/level/role'
import { Checkbox } from '../widgets/Checkbox'
import { Field } from '../widgets/Field'
import { NumberField } from '../widgets/NumberField'
import { Section } from '../widgets/Section'
import { JumpPicture } from './JumpPicture'
import styles from './levelDialogs.module.css'

const SHORTEST_JUMP = 0.5
const LONGEST_JUMP = 64

const FLAGS = [
  ['variableJump', 'Variable height'] as const,
  ...HERO_ABILITIES.map((ability) => [ability, ROLE_TABLE[ability].title] as const),
]

interface HeroSectionProps {
  readonly physics: Physics
  readonly onChange: (physics: Physics) => void
}

export function HeroSection({ physics, onChange }: HeroSectionProps): ReactNode {
  const jump = jumpOf(physics)
  const jumpField = (name: keyof Jump, label: string, prefix: string): ReactNode => (
    <NumberField
      label={label}
      prefix={prefix}
      suffix="tiles"
      min={SHORTEST_JUMP}
      max={LONGEST_JUMP}
      step={0.25}
      value={Number(jump[name].toFixed(2))}
      onCommit={(value) => onChange(withJump(physics, { ...jump, [name]: value }))}
    />
  )
  return (
    <Section title="Hero">
      <JumpPicture physics={physics} />
      <Field label="Jump">
        {jumpField('height', 'Jump height', 'Up')}
        {jumpField('distance', 'Jump distance', 'Far')}
      </Field>
      <Field label="Grace time">
        <NumberField
          label="Grace time"
          suffix="s to jump after an edge"
          min={0}
          max={MAX_GRACE_TIME}
          step={0.05}
          value={physics.graceTime ?? USUAL_GRACE_TIME}
          onCommit={(time) =>
            onChange({ ...physics, graceTime: time === USUAL_GRACE_TIME ? undefined : time })
          }
        />
      </Field>
      <Field label="Starts with">
        <div className={styles.pairs}>
          {FLAGS.map(([name, label]) => (
            <Checkbox
              key={name}
              label={label}
              checked={physics[name] ?? false}
              onChange={(isOn) => onChange({ ...physics, [name]: isOn || undefined })}
            />
          ))}
        </div>
      </Field>
    </Section>
  )
}
