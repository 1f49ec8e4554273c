import { Box, Grid2x2, Puzzle, SlidersHorizontal, TriangleRight } from 'lucide-react'
import { useEffect, useMemo, useState, type ReactNode } from 'react'
import { findTileset } from '../../../shared/edit/tilesets/updateTileset'
import { EditingDialog } from '../../editor/EditingDialog'
import { useLevel } from '../../editor/useEditor'
import type { DialogProps } from '../../widgets/dialogs'
import { Segmented } from '../../widgets/Segmented'
import { CollisionTab } from '../collision/CollisionTab'
import { MissingNotice } from '../palette/MissingNotice'
import { TerrainTab } from '../terrains/TerrainTab'
import { SettingsTab } from './SettingsTab'
import { ShapeTab } from './ShapeTab'
import { TilesTab } from './TilesTab'
import styles from './tileset.module.css'

const TABS = [
  { value: 'tiles', label: 'Tiles', icon: Grid2x2, Tab: TilesTab, help: 'tilesets#roles' },
  { value: 'terrains', label: 'Terrains', icon: Puzzle, Tab: TerrainTab, help: 'terrains' },
  { value: 'collision', label: 'Collision', icon: TriangleRight, Tab: CollisionTab, help: 'tilesets#roles' },
  { value: 'shape', label: 'Shape', icon: Box, Tab: ShapeTab, help: 'tilesets#isometric-and-hex-art' },
  { value: 'settings', label: 'Settings', icon: SlidersHorizontal, Tab: SettingsTab, help: 'tilesets' },
] as const

export type EditorTab = (typeof TABS)[number]['value']

interface TilesetEditorProps extends DialogProps {
  readonly slot: number
  readonly tab: EditorTab
  readonly tileIds: readonly number[]
}

export function TilesetEditor({ slot, tab: firstTab, tileIds, close }: TilesetEditorProps): ReactNode {
  const tileset = useLevel((level) => findTileset(level, slot))
  const [tab, setTab] = useState(firstTab)
  const [wanted, setSelected] = useState(tileIds)
  const [tileWidth, setTileWidth] = useState<number | null>(null)
  const selected = useMemo(
    () => wanted.filter((id) => tileset?.sheet ?? tileset?.tiles[id]),
    [wanted, tileset],
  )
  useEffect(() => {
    if (!tileset) close()
  }, [tileset, close])
  if (!tileset) return null

  const { Tab, help } = TABS.find(({ value }) => value === tab)!
  return (
    <EditingDialog help={help} title={`Tileset: ${tileset.name}`} width={1180} close={close}>
      <div className={styles.row}>
        <Segmented label="Part of the tileset" value={tab} options={TABS} onChange={setTab} />
      </div>
      <MissingNotice tileset={tileset} />
      <div className={styles.workspace}>
        <Tab
          tileset={tileset}
          selected={selected}
          onSelect={setSelected}
          tileWidth={tileWidth}
          onTileWidth={setTileWidth}
        />
      </div>
    </EditingDialog>
  )
}
