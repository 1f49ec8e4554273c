import { Toolbar } from 'radix-ui'
import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react'
import type { Tileset } from '../../shared/level/tileset'
import { Tooltip } from '../widgets/Tooltip'
import { TileThumb } from './TileThumb'
import styles from './tiles.module.css'

interface SwatchProps {
  readonly name: string
  readonly tileset: Tileset
  readonly tileId: number
  readonly chosen: boolean
  /** Shows the name beside a smaller picture. */
  readonly captioned?: boolean
  readonly onClick: (event: MouseEvent) => void
}

/** A material or terrain to paint with. It stands in `Swatches`. */
export function Swatch({ name, tileset, tileId, chosen, captioned, onClick }: SwatchProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null)
  useEffect(() => {
    if (chosen) button.current?.scrollIntoView({ block: 'nearest' })
  }, [chosen])
  return (
    <Tooltip label={captioned ? `Paint the terrain ${name}` : name} side="top">
      <Toolbar.Button
        ref={button}
        className={styles.swatch}
        aria-label={name}
        aria-pressed={chosen}
        onClick={onClick}
      >
        <TileThumb tileset={tileset} tileId={tileId} size={captioned ? 24 : 32} />
        {captioned && <span className={styles.terrainName}>{name}</span>}
      </Toolbar.Button>
    </Tooltip>
  )
}
