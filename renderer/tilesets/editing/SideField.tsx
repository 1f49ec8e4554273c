import type { ReactNode } from 'react'
import { updateTiles } from '../../../shared/edit/tilesets/updateTiles'
import { withFields } from '../../../shared/edit/tilesets/withFields'
import { makeCell, tileIdOf, type Cell } from '../../../shared/level/cell'
import { isFlat } from '../../../shared/level/heights'
import type { Tileset } from '../../../shared/level/tileset'
import { useEditor, useLevel } from '../../editor/useEditor'
import { TileField } from '../../tiles/TileField'
import { Field } from '../../widgets/Field'
import { editTileset } from '../editTileset'

interface SideFieldProps {
  readonly tileset: Tileset
  readonly tileIds: readonly number[]
}

export function SideField({ tileset, tileIds }: SideFieldProps): ReactNode {
  const editor = useEditor()
  const flat = useLevel(isFlat)
  const sides = new Set(tileIds.map((id) => tileset.tiles[id]?.side))
  const first = [...sides].find((side) => side !== undefined)
  if (flat && first === undefined) return null
  function setSide(cell: Cell): void {
    const side = cell ? tileIdOf(cell) : undefined
    editTileset(editor, 'Set side tile', tileset, (before) =>
      updateTiles(before, tileIds, (tile) => withFields(tile, { side })),
    )
  }
  return (
    <Field
      label="Side tile"
      hint={sides.size > 1 ? 'It varies among these tiles.' : 'Laid on the cliffs under it.'}
    >
      <TileField
        key={tileset.slot}
        label="Side tile"
        cell={first === undefined ? 0 : makeCell(tileset.slot, first)}
        placeholder="Automatic"
        from={tileset}
        onChange={setSide}
      />
    </Field>
  )
}
