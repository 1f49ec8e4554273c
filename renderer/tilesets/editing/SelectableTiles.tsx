import { useMemo, type ReactNode } from 'react'
import type { Rect } from '../../../shared/level/geometry'
import type { Tileset } from '../../../shared/level/tileset'
import { drawTileBadges } from '../../tiles/drawTileGrid'
import { TileCanvas } from '../../tiles/TileCanvas'
import { tilesBetween } from '../../tiles/tileGrid'
import { dragBlock, type TileDrag, type TilePress } from '../../tiles/tilePress'
import { drawPieceFrame } from './drawPieceFrame'

/** What the editor's tabs share, so that it outlasts a change of tab. */
export interface TabProps {
  readonly tileset: Tileset
  readonly selected: readonly number[]
  readonly onSelect: (tileIds: readonly number[]) => void
  readonly tileWidth: number | null
  readonly onTileWidth: (width: number | null) => void
}

interface SelectableTilesProps extends TabProps {
  /** While it is given, a press goes to it and leaves the selection alone. */
  readonly onPickTile?: (tileId: number) => void
  /** Draws over a tile, under its badges. */
  readonly decorate?: (context: CanvasRenderingContext2D, tileId: number, box: Rect) => void
}

export const EDITOR_TILE_WIDTH = 72

const tileIdsIn = (rows: (number | null)[][]): number[] => rows.flat().filter((id) => id !== null)

export function SelectableTiles(props: SelectableTilesProps): ReactNode {
  const { tileset, selected, onSelect, tileWidth, onTileWidth, onPickTile, decorate } = props
  const marked = useMemo(() => new Set(selected), [selected])

  function onPress(press: TilePress): TileDrag | void {
    if (onPickTile) return onPickTile(press.tileId!)
    const removing = press.adding && marked.has(press.tileId!)
    return dragBlock(press, (rows) => {
      const block = new Set(tileIdsIn(rows))
      const others = press.adding ? selected.filter((id) => !block.has(id)) : []
      onSelect(removing ? others : [...others, ...block])
    })
  }

  return (
    <TileCanvas
      label="Tiles to edit"
      tileset={tileset}
      largestTile={EDITOR_TILE_WIDTH}
      tileWidth={tileWidth}
      onTileWidth={onTileWidth}
      selected={marked}
      reveal={selected[0]}
      pressOnArrows={!onPickTile}
      decorate={(context, tileId, box) => {
        const tile = tileset.tiles[tileId]
        decorate?.(context, tileId, box)
        if (tile?.piece) drawPieceFrame(context, tile.piece, box)
        drawTileBadges(context, tile, box)
      }}
      onPress={onPress}
      onSelectAll={(grid) =>
        onSelect(tileIdsIn(tilesBetween(grid, { x: 0, y: 0 }, { x: grid.columns - 1, y: grid.rows - 1 })))
      }
      hint={
        onPickTile
          ? 'Click tiles to add them as frames'
          : 'Drag to select a block. Ctrl adds or takes away, and Ctrl+A takes all.'
      }
    />
  )
}
