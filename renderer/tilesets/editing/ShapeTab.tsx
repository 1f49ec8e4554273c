import type { ReactNode } from 'react'
import { ArtFields } from './ArtFields'
import { SelectableTiles, type TabProps } from './SelectableTiles'
import styles from './tileset.module.css'

/** How the art stands on a cell, tried on the selected tile. */
export function ShapeTab(props: TabProps): ReactNode {
  const { tileset, selected } = props
  const firstTile = tileset.sheet ? 0 : Number(Object.keys(tileset.tiles)[0] ?? 0)
  return (
    <>
      <SelectableTiles {...props} />
      <div className={styles.side}>
        <ArtFields tileset={tileset} tileId={selected[0] ?? firstTile} />
      </div>
    </>
  )
}
