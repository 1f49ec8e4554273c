import { Check, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { brightness, parseColor } from '../../../shared/draw/pixel'
import { removeWangColor, tileOfWangColor, updateWangColor } from '../../../shared/edit/tilesets/wangSets'
import type { Tileset, WangSet } from '../../../shared/level/tileset'
import { BADGE_INK } from '../../tiles/roleBadges'
import { TileThumb } from '../../tiles/TileThumb'
import { IconButton } from '../../widgets/IconButton'
import { TextField } from '../../widgets/TextField'
import { Tooltip } from '../../widgets/Tooltip'
import { opaqueColor } from './drawWangMarks'
import type { EditSet } from './TerrainCanvas'
import styles from '../editing/tileset.module.css'

interface TerrainListProps {
  readonly tileset: Tileset
  readonly set: WangSet
  readonly color: number
  readonly onColor: (color: number) => void
  readonly editSet: EditSet
}

const inkOn = (color: string): string =>
  brightness(parseColor(opaqueColor(color))) > 120 ? BADGE_INK : '#ffffff'

export function TerrainList({ tileset, set, color: chosen, onColor, editSet }: TerrainListProps): ReactNode {
  return set.colors.map(({ name, color }, i) => {
    const number = i + 1
    return (
      <div key={number} className={styles.row}>
        <Tooltip label={`Mark tiles as ${name}`}>
          <button
            type="button"
            className={styles.choice}
            aria-label={`Mark tiles as ${name}`}
            aria-pressed={number === chosen}
            onClick={() => onColor(number)}
          >
            <span className={styles.badge} style={{ background: opaqueColor(color), color: inkOn(color) }}>
              {number}
            </span>
            <TileThumb tileset={tileset} tileId={tileOfWangColor(set, number)} size={20} />
            <Check size={14} visibility={number === chosen ? 'visible' : 'hidden'} />
          </button>
        </Tooltip>
        <TextField
          label={`Name of terrain ${number}`}
          value={name}
          onFocus={() => onColor(number)}
          onCommit={(text) =>
            editSet('Rename terrain', (before) => updateWangColor(before, number, { name: text }))
          }
        />
        <IconButton
          small
          label={`Remove ${name}`}
          icon={X}
          disabled={set.colors.length === 1}
          onClick={() => editSet('Remove terrain', (before) => removeWangColor(before, number))}
        />
      </div>
    )
  })
}
