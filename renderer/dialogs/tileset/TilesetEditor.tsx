import { Box, Grid2x2, Puzzle, Redo2, SlidersHorizontal, Undo2 } from 'lucide-react'
import { useEffect, useMemo, useState, type ReactNode } from 'react'
import { findTileset } from '../../../shared/edit/tilesets/updateTileset'
import { MissingNotice } from '../../panels/tiles/MissingNotice'
import { commandForPress } from '../../registry/commandForPress'
import { redo, undo, useActiveDocument, useLevel } from '../../state/documents'
import { Button } from '../../widgets/Button'
import { Dialog } from '../../widgets/Dialog'
import { useDialogs, type DialogProps } from '../../widgets/dialogs'
import { IconButton } from '../../widgets/IconButton'
import { Segmented } from '../../widgets/Segmented'
import { SettingsTab } from './SettingsTab'
import { ShapeTab } from './ShapeTab'
import { TerrainTab } from './TerrainTab'
import { TilesTab } from './TilesTab'
import styles from './tileset.module.css'

const TABS = [
  { value: 'tiles', label: 'Tiles', icon: Grid2x2, Tab: TilesTab },
  { value: 'terrains', label: 'Terrains', icon: Puzzle, Tab: TerrainTab },
  { value: 'shape', label: 'Shape', icon: Box, Tab: ShapeTab },
  { value: 'settings', label: 'Settings', icon: SlidersHorizontal, Tab: SettingsTab },
] as const

export type EditorTab = (typeof TABS)[number]['value']

interface TilesetEditorProps extends DialogProps {
  readonly slot: number
  readonly tab: EditorTab
  readonly tileIds: readonly number[]
}

/** Commands don't run behind a dialog, but every change made here is a step to undo. */
function useUndoKeys(canUndo: boolean): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (useDialogs.getState().dialogs.length > 1) return
      const id = commandForPress(event, event.target instanceof HTMLInputElement ? 'text' : 'editor')?.id
      if (id === 'edit.redo') redo()
      else if (id !== 'edit.undo') return
      else if (canUndo) undo()
      event.preventDefault()
    }
    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  }, [canUndo])
}

export function TilesetEditor({ slot, tab: firstTab, tileIds, close }: TilesetEditorProps): ReactNode {
  const tileset = useLevel((level) => findTileset(level, slot))
  const history = useActiveDocument((document) => document.history)
  const [openedAt] = useState(history.index)
  const [tab, setTab] = useState(firstTab)
  const [wanted, setSelected] = useState(tileIds)
  const [tileWidth, setTileWidth] = useState<number | null>(null)
  const selected = useMemo(
    () => wanted.filter((id) => tileset?.sheet ?? tileset?.tiles[id]),
    [wanted, tileset],
  )
  // Earlier steps were made in the level, where their undoing would go unseen.
  const canUndo = history.index > openedAt
  useUndoKeys(canUndo)
  useEffect(() => {
    if (!tileset) close()
  }, [tileset, close])
  if (!tileset) return null

  const { Tab } = TABS.find(({ value }) => value === tab)!
  const footer = (
    <>
      <IconButton label="Undo" shortcut="Mod+Z" icon={Undo2} disabled={!canUndo} onClick={undo} />
      <IconButton
        label="Redo"
        shortcut="Mod+Shift+Z"
        icon={Redo2}
        disabled={history.index === history.steps.length - 1}
        onClick={redo}
      />
      <p className={styles.footnote}>Changes reach the level at once.</p>
      <Button variant="primary" onClick={() => close()}>
        Done
      </Button>
    </>
  )
  return (
    <Dialog title={`Tileset: ${tileset.name}`} width={1180} footer={footer}>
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
    </Dialog>
  )
}
