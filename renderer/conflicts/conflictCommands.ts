import { GitMerge } from 'lucide-react'
import { objectsById } from '../../shared/edit/objects/findObjects'
import { emptyGrid } from '../../shared/level/cellGrid'
import { clamp, type Point } from '../../shared/level/geometry'
import { GridWriter } from '../../shared/level/GridWriter'
import { findLayer } from '../../shared/level/layerTree'
import { objectCentre } from '../../shared/level/objectPosition'
import { cellAtPixel } from '../../shared/level/stagger'
import type { Site } from '../../shared/merge/conflict'
import { defineCommands } from '../editor/commands/command'
import type { Editor } from '../editor/Editor'
import { goToCell } from '../editor/panes'
import { revealTab } from '../editor/sidebar'
import { latestConflicts, showConflicts } from '../files/outside/showConflicts'
import { chooseTarget } from '../layers/layerActions'
import { selectObjects } from '../objects/objectWork'
import { showTileset } from '../tilesets/palette/palette'
import { openDialog } from '../widgets/dialogs'
import { notify } from '../widgets/notify'
import { ConflictsDialog } from './ConflictsDialog'

function selectCell(editor: Editor, cell: Point): void {
  const level = editor.level
  const inside = { x: clamp(cell.x, 0, level.width - 1), y: clamp(cell.y, 0, level.height - 1) }
  const selection = new GridWriter(emptyGrid(level))
  selection.set(inside.x, inside.y, 1)
  editor.documents.update({ selection: selection.finish() })
  goToCell(editor, inside)
}

/** Says what is now on show, or gives `null` if that was a dialog, which has closed again. */
async function visit(
  editor: Editor,
  { layerId, objectId, tilesetSlot, list, at }: Site,
): Promise<string | null> {
  const level = editor.level
  const found = objectId === undefined ? undefined : objectsById(level).get(objectId)
  if (found) {
    selectObjects(editor, [found.object.id])
    goToCell(editor, cellAtPixel(level, objectCentre(level, found.object)))
    return 'The object in conflict is selected'
  }
  if (at) {
    selectCell(editor, at)
    return 'The cell in conflict is selected'
  }
  if (layerId !== undefined) {
    const isThere = findLayer(level, layerId) !== undefined
    if (isThere) chooseTarget(editor, layerId)
    return isThere ? 'The layer in conflict is chosen' : 'The layer in conflict isn’t in your level'
  }
  if (tilesetSlot !== undefined) {
    if (!level.tilesets.some(({ slot }) => slot === tilesetSlot))
      return 'The tileset in conflict isn’t in your level'
    showTileset(editor, tilesetSlot)
    await editor.commands.run('tileset.edit')
    return null
  }
  if (list === 'properties') {
    selectObjects(editor, [])
    chooseTarget(editor, 'auto')
    revealTab(editor, 'properties')
    return 'The level’s properties are in conflict'
  }
  await editor.commands.run(list === 'objectTypes' || list === 'enums' ? 'objects.types' : 'level.settings')
  return null
}

async function reviewConflicts(editor: Editor): Promise<void> {
  const { id } = editor.document
  const site = await openDialog<Site>(ConflictsDialog)
  if (!site) return
  const shown = await visit(editor, site)
  if (shown) notify(shown, { action: { label: 'All conflicts', run: () => showConflicts(editor, id) } })
  else await showConflicts(editor, id)
}

export const conflictCommands = defineCommands([
  {
    id: 'file.conflicts',
    title: 'Merge conflicts…',
    menu: 'File',
    section: 'restore',
    icon: GitMerge,
    enabled: (editor) => latestConflicts(editor.document.history).length > 0,
    run: reviewConflicts,
  },
])
