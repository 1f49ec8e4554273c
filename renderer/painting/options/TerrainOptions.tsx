import type { ReactNode } from 'react'
import { BUILT_IN_SLOT, BUILT_IN_TILESET } from '../../../shared/level/builtInTiles'
import { useEditor, useEditorState, useLevel } from '../../editor/useEditor'
import { Divider } from '../../widgets/Divider'
import { Select } from '../../widgets/Select'
import { brushState, chooseTerrain, useChoice } from '../brush'
import { describePaint } from './describePaint'
import { MendOption, SymmetryOptions } from './toolOptions'

export function TerrainOptions(): ReactNode {
  const editor = useEditor()
  const tilesets = useLevel((level) => level.tilesets)
  const held = useEditorState(brushState, (brush) => brush.terrain)
  const chosen = useChoice().terrain
  const terrains = [...tilesets.filter(({ slot }) => slot !== BUILT_IN_SLOT), BUILT_IN_TILESET].flatMap(
    (tileset) =>
      tileset.wangSets.flatMap(({ colors }, wangSetIndex) =>
        colors.map(
          (_, i) => ({ kind: 'terrain', tilesets: [tileset], wangSetIndex, colour: i + 1 }) as const,
        ),
      ),
  )
  const index = terrains.findIndex(
    ({ tilesets: [{ slot }], wangSetIndex, colour }) =>
      slot === chosen?.slot && wangSetIndex === chosen.wangSetIndex && colour === chosen.colour,
  )
  const options = terrains.map((terrain, value) => ({ value, label: describePaint(terrain) }))
  function choose(value: number): void {
    const terrain = terrains[value]
    if (terrain) chooseTerrain(editor, terrain.tilesets[0].slot, terrain.wangSetIndex, terrain.colour)
  }
  return (
    <>
      <Select
        label="Terrain to paint"
        width={220}
        value={index}
        options={index < 0 ? [{ value: index, label: describePaint(held) }, ...options] : options}
        onChange={choose}
      />
      <Divider />
      <SymmetryOptions />
      <MendOption />
    </>
  )
}
