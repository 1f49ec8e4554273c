import type { ReactNode } from 'react'
import { withHeroTile } from '../../shared/edit/levels/platformPhysics'
import { HERO_POSES, type HeroPose } from '../../shared/level/heroTiles'
import type { Level } from '../../shared/level/level'
import { TileField } from '../tiles/TileField'
import { Field } from '../widgets/Field'
import { Section } from '../widgets/Section'

const POSES: Readonly<Record<HeroPose, { caption: string; label: string; placeholder: string }>> = {
  stand: { caption: 'Standing', label: 'Hero tile', placeholder: 'Belfry’s own hero' },
  run: { caption: 'Running', label: 'Running tile', placeholder: 'The same' },
  jump: { caption: 'Jumping', label: 'Jumping tile', placeholder: 'The same' },
  climb: { caption: 'Climbing', label: 'Climbing tile', placeholder: 'The same' },
}

interface HeroTilesSectionProps {
  readonly level: Level
  readonly onChange: (changes: Partial<Level>) => void
}

export function HeroTilesSection({ level, onChange }: HeroTilesSectionProps): ReactNode {
  const { mode, heroTiles } = level
  const poses = HERO_POSES.slice(0, !heroTiles ? 1 : mode === 'walk' ? 2 : undefined)
  return (
    <Section title="Hero’s picture">
      {poses.map((pose) => (
        <Field key={pose} label={POSES[pose].caption}>
          <TileField
            label={POSES[pose].label}
            cell={heroTiles?.[pose] ?? 0}
            placeholder={POSES[pose].placeholder}
            onChange={(cell) => onChange(withHeroTile(level, pose, cell))}
          />
        </Field>
      ))}
    </Section>
  )
}
