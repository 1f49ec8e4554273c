import type { ReactNode } from 'react'
import { PLAIN_TILE, updateTiles } from '../../shared/edit/tilesets/updateTiles'
import { BUILT_IN_SLOT } from '../../shared/level/builtInTiles'
import { slotOf, tileIdOf } from '../../shared/level/cell'
import { tileIndexOf } from '../../shared/level/sheetIds'
import { tilesetOf } from '../../shared/level/tileRoles'
import { useEditor, useLevel } from '../editor/useEditor'
import { useChoice } from '../painting/brush'
import { OwnProperties } from '../properties/OwnProperties'
import { TileThumb } from '../tiles/TileThumb'
import { Empty } from '../widgets/Empty'
import { editTileset } from './editTileset'
import styles from '../properties/properties.module.css'

/** Those of the brush's first tile. */
export function BrushTileProperties(): ReactNode {
  const editor = useEditor()
  const [cell = 0] = useChoice().cells
  const tileset = useLevel((level) => tilesetOf(level, cell))
  if (!tileset || slotOf(cell) === BUILT_IN_SLOT) {
    return <Empty title="Choose a tile of your own">Built-in tiles take no properties.</Empty>
  }
  const tileId = tileIdOf(cell)
  return (
    <>
      <h3 className={styles.subject}>
        <TileThumb tileset={tileset} tileId={tileId} size={20} />
        {tileset.name}, tile {tileIndexOf(tileset, tileId)}
      </h3>
      <OwnProperties
        key={cell}
        owner={tileset.tiles[tileId] ?? PLAIN_TILE}
        onEdit={(label, change) =>
          editTileset(editor, label, tileset, (before) => updateTiles(before, [tileId], change))
        }
      />
    </>
  )
}
