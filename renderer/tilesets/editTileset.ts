import { addTileset, freeSlot } from '../../shared/edit/tilesets/addTileset'
import { updateTileset } from '../../shared/edit/tilesets/updateTileset'
import type { Level } from '../../shared/level/level'
import type { Tileset } from '../../shared/level/tileset'
import type { Editor } from '../editor/Editor'
import { LAST_EDIT, reportError } from '../widgets/reportError'
import { showTileset } from './palette/palette'

/** Makes one undo step of a change to a tileset, or tells the user why it can't be made. */
export function editTileset(
  editor: Editor,
  label: string,
  { slot }: Tileset,
  change: (tileset: Tileset) => Tileset,
): void {
  try {
    editor.edit(label, (level) => updateTileset(level, slot, change))
  } catch (error) {
    reportError(error, LAST_EDIT)
  }
}

/** Adds a tileset to the current level, and turns the palette to it. */
export function commitNewTileset(editor: Editor, tileset: Tileset, level: Level = editor.level): void {
  editor.commit(`Add tileset ${tileset.name}`, addTileset(level, tileset))
  showTileset(editor, freeSlot(level))
}
