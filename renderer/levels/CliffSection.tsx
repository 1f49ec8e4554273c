import type { ReactNode } from 'react'
import type { Cell } from '../../shared/level/cell'
import { TileField } from '../tiles/TileField'
import { Field } from '../widgets/Field'
import { Section } from '../widgets/Section'

interface CliffSectionProps {
  readonly cliffTile: Cell | undefined
  readonly onChange: (cliffTile: Cell | undefined) => void
}

export function CliffSection({ cliffTile = 0, onChange }: CliffSectionProps): ReactNode {
  return (
    <Section title="Cliffs">
      <Field label="Cliff tile">
        <TileField
          label="Cliff tile"
          cell={cliffTile}
          placeholder="To suit the ground"
          onChange={(cell) => onChange(cell || undefined)}
        />
      </Field>
    </Section>
  )
}
