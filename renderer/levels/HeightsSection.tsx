import type { ReactNode } from 'react'
import { MAX_HEIGHT } from '../../shared/level/heights'
import type { Level } from '../../shared/level/level'
import { TileField } from '../tiles/TileField'
import { Field } from '../widgets/Field'
import { NumberField } from '../widgets/NumberField'
import { Section } from '../widgets/Section'

const SETTINGS = [
  ['up', 'Highest climb', 'Up'],
  ['down', 'Deepest drop', 'Down'],
] as const

interface HeightsSectionProps {
  readonly level: Level
  readonly onChange: (changes: Partial<Level>) => void
}

export function HeightsSection({
  level: { mode, steps, cliffTile = 0 },
  onChange,
}: HeightsSectionProps): ReactNode {
  const hint =
    mode === 'walk'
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
            onCommit={(value) => onChange({ steps: { ...steps, [name]: value } })}
          />
        ))}
      </Field>
      <Field label="Cliff tile">
        <TileField
          label="Cliff tile"
          cell={cliffTile}
          placeholder="Made to suit the ground"
          onChange={(cell) => onChange({ cliffTile: cell || undefined })}
        />
      </Field>
    </Section>
  )
}
