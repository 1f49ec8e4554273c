import { Group, Ungroup } from 'lucide-react'
import type { ReactNode } from 'react'
import { blockOfTiles, withoutPieces, withPiece } from '../../../shared/edit/tilesets/pieces'
import { updateTiles } from '../../../shared/edit/tilesets/updateTiles'
import { withFields } from '../../../shared/edit/tilesets/withFields'
import { LONGEST_PIECE_SIDE } from '../../../shared/level/piece'
import type { Tileset } from '../../../shared/level/tileset'
import { PLAIN_WALL_HEIGHT, TALLEST_WALL } from '../../../shared/level/wallHeight'
import { useEditor } from '../../editor/useEditor'
import { Button } from '../../widgets/Button'
import { Field } from '../../widgets/Field'
import { NumberField } from '../../widgets/NumberField'
import { editTileset } from '../editTileset'

interface StandingFieldsProps {
  readonly tileset: Tileset
  /** At least one. */
  readonly tileIds: readonly number[]
}

export function WallHeightField({ tileset, tileIds }: StandingFieldsProps): ReactNode {
  const editor = useEditor()
  const tiles = tileIds.map((id) => tileset.tiles[id])
  if (!tiles.some((tile) => tile?.wallHeight || (tile?.role === 'wall' && !tile.piece))) return null
  const heights = tiles.map((tile) => tile?.wallHeight ?? PLAIN_WALL_HEIGHT)
  function setHeight(steps: number): void {
    const wallHeight = steps === PLAIN_WALL_HEIGHT ? undefined : steps
    const frames = tiles.flatMap((tile) => tile?.animation ?? []).map(({ tileId }) => tileId)
    editTileset(editor, 'Set wall height', tileset, (before) =>
      updateTiles(before, [...tileIds, ...frames], (tile) => withFields(tile, { wallHeight })),
    )
  }
  return (
    <Field label="Wall height" hint="As Isometric and Hex show it.">
      <NumberField
        integer
        label="Wall height"
        min={1}
        max={TALLEST_WALL}
        value={heights[0]!}
        suffix={new Set(heights).size > 1 ? 'varies' : 'steps'}
        onCommit={setHeight}
      />
    </Field>
  )
}

export function PieceField({ tileset, tileIds }: StandingFieldsProps): ReactNode {
  const editor = useEditor()
  if (!tileset.sheet) return null
  const parts = tileIds.map((id) => tileset.tiles[id]?.piece)
  if (parts.every((part) => part !== undefined)) {
    return (
      <Field
        label="Piece"
        hint={`Stands up as one picture of ${parts[0]!.width} × ${parts[0]!.height} tiles.`}
      >
        <Button
          icon={Ungroup}
          onClick={() =>
            editTileset(editor, 'Take piece apart', tileset, (before) => withoutPieces(before, tileIds))
          }
        >
          Take apart
        </Button>
      </Field>
    )
  }
  if (tileIds.length < 2 || tileIds.length > LONGEST_PIECE_SIDE ** 2) return null
  const { width, height } = blockOfTiles(tileset.sheet, tileIds)
  if (Math.max(width, height) > LONGEST_PIECE_SIDE) return null
  return (
    <Field label="Piece" hint="For a tree or a house. It stands on its bottom row.">
      <Button
        icon={Group}
        onClick={() =>
          editTileset(editor, 'Make upright piece', tileset, (before) => withPiece(before, tileIds))
        }
      >
        Make one upright piece
      </Button>
    </Field>
  )
}
