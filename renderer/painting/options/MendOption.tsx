import type { ReactNode } from 'react'
import { ownTerrainSets } from '../../../shared/edit/terrain/WangTiles'
import { useEditor, useEditorState, useLevel } from '../../editor/useEditor'
import { Checkbox } from '../../widgets/Checkbox'
import { toolSettingsState } from '../toolSettings'

/** Shown only in a level that has terrain to mend. */
export function MendOption(): ReactNode {
  const editor = useEditor()
  const mends = useEditorState(toolSettingsState, (settings) => settings.mendTerrain)
  const tilesets = useLevel((level) => level.tilesets)
  if (ownTerrainSets(tilesets).length === 0) return null
  return (
    <Checkbox
      label="Mend terrain"
      checked={mends}
      onChange={(mendTerrain) => editor.set(toolSettingsState, { mendTerrain })}
    />
  )
}
