/** While a layer with its own grid is the target, the cell tools, the selection and the cursor are on that grid. */
import type { Mask } from '../../shared/edit/cells/mask'
import type { LayerGrid } from '../../shared/level/layer'
import type { Level } from '../../shared/level/level'
import { gridOfLayer, levelGrid, onGrid, regridded } from '../../shared/level/ownGrid'
import { viewOnGrid } from '../../shared/views/viewOnGrid'
import { targetLayer, type LevelDocument } from './documents/levelDocument'
import type { Editor } from './Editor'
import type { Pane } from './pane'

export const gridInHand = (document: LevelDocument): LayerGrid | undefined =>
  gridOfLayer(targetLayer(document))

/** The level as the cell tools see it. Drafts and commits take it back as it is. */
export const cellLevel = ({ document }: Editor, level: Level = document.level): Level =>
  level.aside ? level : onGrid(level, gridInHand(document))

export const gridOfTool = (editor: Editor): LayerGrid | undefined =>
  editor.tools.isFrom('objects') || editor.tools.active.onLevelGrid ? undefined : gridInHand(editor.document)

/** `cellLevel`, unless the tool in hand works on the level's own cells. */
export const toolLevel = (editor: Editor, level: Level = editor.level): Level =>
  onGrid(level, gridOfTool(editor))

export function paneOnGrid(pane: Pane, level: Level, grid: LayerGrid | undefined): Pane {
  return grid ? { ...pane, view: viewOnGrid(pane.view, levelGrid(level), grid) } : pane
}

/** The selection by the level's own columns and rows. */
export function levelSelection(document: LevelDocument): Mask | null {
  const [{ selection, level }, grid] = [document, gridInHand(document)]
  return selection && grid ? regridded(selection, grid, levelGrid(level)) : selection
}

export const toolSelection = (editor: Editor): Mask | null =>
  gridOfTool(editor) ? editor.document.selection : levelSelection(editor.document)
