import { Check } from 'lucide-react'
import { Toolbar } from 'radix-ui'
import type { ReactNode } from 'react'
import { marksOf, WANG_PLACES } from '../../../shared/edit/tilesets/wangMarks'
import type { WangSet } from '../../../shared/level/tileset'
import { Tooltip } from '../../widgets/Tooltip'
import { PLACE_NAMES } from './PatternShapes'
import type { EditSet } from './TerrainCanvas'
import { withPlacePainted } from './terrainPen'
import { CENTRE } from './wangShapes'
import styles from '../editing/tileset.module.css'

interface MarkPadProps {
  readonly set: WangSet
  readonly tileId: number
  readonly color: number
  readonly editSet: EditSet
}

const PLACES_BY_ROW = [7, 0, 1, 6, CENTRE, 2, 5, 4, 3]

/** One tile's marks as buttons, for the keyboard and for tiles too small to paint on. */
export function MarkPad({ set, tileId, color, editSet }: MarkPadProps): ReactNode {
  const wangId = marksOf(set).get(tileId)
  return (
    <Toolbar.Root className={styles.pad} aria-label="Marks of the selected tile">
      {PLACES_BY_ROW.map((place) => {
        if (place !== CENTRE && !WANG_PLACES[set.type].includes(place)) return <span key={place} />
        const isOn = place === CENTRE ? wangId !== undefined : wangId?.[place] === color
        const name = place === CENTRE ? 'In the set' : `Mark the ${PLACE_NAMES[place]}`
        return (
          <Tooltip key={place} label={name}>
            <Toolbar.Button
              className={styles.choice}
              aria-label={name}
              aria-pressed={isOn}
              onClick={() =>
                editSet('Mark terrain', (before) => withPlacePainted(before, tileId, place, isOn ? 0 : color))
              }
            >
              {isOn && <Check size={12} />}
            </Toolbar.Button>
          </Tooltip>
        )
      })}
    </Toolbar.Root>
  )
}
