import { useMemo, type ReactNode } from 'react'
import { mergeProperties, type PropertyEdit } from '../../../shared/edit/objects/propertyList'
import { updateTiles } from '../../../shared/edit/tilesets/updateTiles'
import { withFields } from '../../../shared/edit/tilesets/withFields'
import { typeNamed } from '../../../shared/level/objectClass'
import type { Tileset } from '../../../shared/level/tileset'
import { useEditor, useLevel } from '../../editor/useEditor'
import { PropertyListEditor } from '../../properties/PropertyListEditor'
import { editTileset } from '../editTileset'

interface TilePropertiesProps {
  readonly tileset: Tileset
  readonly tileIds: readonly number[]
  /** The class that all of the tiles have, whose defaults they inherit. */
  readonly className: string | undefined
}

export function TileProperties({ tileset, tileIds, className }: TilePropertiesProps): ReactNode {
  const editor = useEditor()
  const inherited = useLevel((level) => typeNamed(level, className)?.properties)
  const merged = useMemo(
    () => mergeProperties(tileIds.map((id) => tileset.tiles[id]?.properties ?? [])),
    [tileset, tileIds],
  )

  function change(edit: PropertyEdit): void {
    editTileset(editor, 'Change tile properties', tileset, (before) =>
      updateTiles(before, tileIds, (tile) => withFields(tile, { properties: edit(tile.properties) })),
    )
  }

  return (
    <PropertyListEditor
      key={`${tileIds[0]} ${tileIds.length}`}
      {...merged}
      inherited={inherited}
      onChange={(_, edit) => change(edit)}
    />
  )
}
