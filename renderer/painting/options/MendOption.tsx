import type { ReactNode } from 'react'
import { openEndedSets } from '../../../shared/edit/terrain/WangTiles'
import { useLevel } from '../../editor/documents/documents'
import { Checkbox } from '../../widgets/Checkbox'
import { useToolSettings } from '../toolSettings'

/** Shown only in a level that has terrain to mend. */
export function MendOption(): ReactNode {
  const mends = useToolSettings((settings) => settings.mendTerrain)
  const tilesets = useLevel((level) => level.tilesets)
  if (openEndedSets(tilesets).length === 0) return null
  return (
    <Checkbox
      label="Mend terrain"
      checked={mends}
      onChange={(mendTerrain) => useToolSettings.setState({ mendTerrain })}
    />
  )
}
