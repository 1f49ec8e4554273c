import { Toolbar } from 'radix-ui'
import type { ReactNode } from 'react'
import { wangLayoutsFor, type TerrainPair } from '../../../shared/edit/tilesets/wangLayouts'
import { missingPatterns, neededPatterns } from '../../../shared/edit/tilesets/wangPatterns'
import type { WangSet } from '../../../shared/level/tileset'
import { classNames } from '../../widgets/classNames'
import { Section } from '../../widgets/Section'
import { Tooltip } from '../../widgets/Tooltip'
import { LayoutPicture } from './LayoutPicture'
import { describePattern, PatternShapes, renderingOf } from './PatternShapes'
import type { TerrainPen } from './terrainPen'
import styles from '../editing/tileset.module.css'

interface TerrainPatternsProps {
  readonly set: WangSet
  readonly pair: TerrainPair
  readonly pen: TerrainPen
  readonly onPen: (pen: TerrainPen) => void
}

export function LayoutChoices({ set, pair, pen, onPen }: TerrainPatternsProps): ReactNode {
  return (
    <Toolbar.Root className={styles.layouts} aria-label="Layouts">
      {wangLayoutsFor(set.type).map((layout) => {
        const { name } = layout
        const isArmed = pen.kind === 'layout' && pen.layout === layout
        return (
          <Tooltip key={name} label="Choose it, then click its top left tile on the sheet">
            <Toolbar.Button
              className={classNames(styles.choice, styles.layout)}
              aria-pressed={isArmed}
              onClick={() => onPen(isArmed ? { kind: 'paint' } : { kind: 'layout', layout })}
            >
              <LayoutPicture layout={layout} colors={set.colors} pair={pair} />
              {name}
            </Toolbar.Button>
          </Tooltip>
        )
      })}
    </Toolbar.Root>
  )
}

export function MissingPatterns({ set, pair, pen, onPen }: TerrainPatternsProps): ReactNode {
  const missing = missingPatterns(set, pair)
  const needed = neededPatterns(set, pair).length
  if (missing.length === 0) return <Section title={`All ${needed} patterns have a tile`}>{null}</Section>
  return (
    <Section title={`${missing.length} of ${needed} patterns missing`}>
      <Toolbar.Root className={styles.patterns} aria-label="Missing patterns">
        {missing.map((wangId) => {
          const name = `Pattern: ${describePattern(wangId, pair.inside)}`
          const isArmed = pen.kind === 'pattern' && String(pen.wangId) === String(wangId)
          return (
            <Tooltip key={name} label={name}>
              <Toolbar.Button
                className={styles.pattern}
                aria-label={name}
                aria-pressed={isArmed}
                onClick={() => onPen(isArmed ? { kind: 'paint' } : { kind: 'pattern', wangId })}
              >
                <svg viewBox="0 0 1 1" shapeRendering={renderingOf(set)}>
                  <PatternShapes set={set} wangId={wangId} color={pair.inside} />
                </svg>
              </Toolbar.Button>
            </Tooltip>
          )
        })}
      </Toolbar.Root>
      <p className={styles.help}>
        Choose one, then click the tile that shows it. Until then, the nearest match is painted.
      </p>
    </Section>
  )
}
