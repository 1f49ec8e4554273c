import { ImagePlus } from 'lucide-react'
import { useMemo, type ReactNode } from 'react'
import { EMPTY, makeCell, slotOf, tileIdOf } from '../../../shared/level/cell'
import { formatCount } from '../../../shared/level/limits'
import type { Tileset } from '../../../shared/level/tileset'
import { CommandButton } from '../../editor/commands/CommandButton'
import { imagesState } from '../../editor/images'
import { useEditor, useEditorState } from '../../editor/useEditor'
import { useChoice } from '../../painting/brush'
import { drawTileBadges } from '../../tiles/drawTileGrid'
import { TileCanvas } from '../../tiles/TileCanvas'
import { dragBlock, type TileDrag, type TilePress } from '../../tiles/tilePress'
import { Empty } from '../../widgets/Empty'
import { MissingNotice } from './MissingNotice'
import { collectTile, takeStamp, useTileWidth } from './palette'
import { LARGEST_PALETTE_TILE } from './sheetRoom'
import { TerrainSwatches } from './TerrainSwatches'
import styles from '../../tiles/tiles.module.css'

/** A tileset of the user's own, as its sheet or as a collection's rows. */
export function SheetPalette({ tileset }: { readonly tileset: Tileset }): ReactNode {
  const editor = useEditor()
  const awaited = useEditorState(imagesState, ({ pending }) => pending.size)
  const { slot } = tileset
  const { cells } = useChoice()
  const [tileWidth, setTileWidth] = useTileWidth(slot)
  const selected = useMemo(
    () => new Set([...cells].filter((cell) => slotOf(cell) === slot).map(tileIdOf)),
    [cells, slot],
  )
  const isEmpty = useMemo(() => !tileset.sheet && Object.keys(tileset.tiles).length === 0, [tileset])

  function onPress(press: TilePress): TileDrag | void {
    if (press.adding) return collectTile(editor, makeCell(slot, press.tileId!))
    return dragBlock(press, (rows) =>
      takeStamp(
        editor,
        rows.map((row) => row.map((id) => (id === null ? EMPTY : makeCell(slot, id)))),
      ),
    )
  }

  return (
    <div className={styles.palette}>
      <MissingNotice tileset={tileset} />
      <TerrainSwatches tileset={tileset} />
      {isEmpty && !tileset.missing && (
        <Empty
          icon={ImagePlus}
          title="No tiles yet"
          action={<CommandButton id="tileset.addImages">Add images…</CommandButton>}
        />
      )}
      {!isEmpty && (
        <TileCanvas
          label={`Tiles of ${tileset.name}`}
          tileset={tileset}
          largestTile={LARGEST_PALETTE_TILE}
          tileWidth={tileWidth}
          onTileWidth={setTileWidth}
          selected={selected}
          reveal={selected.values().next().value}
          pressOnArrows
          decorate={(context, tileId, box) => drawTileBadges(context, tileset.tiles[tileId], box)}
          onPress={onPress}
          hint={awaited > 0 ? `Loading ${formatCount(awaited)} more…` : 'Drag across tiles for a stamp'}
        />
      )}
    </div>
  )
}
