import { addTileset, freeSlot } from '../../shared/edit/tilesets/addTileset'
import { updateTileset } from '../../shared/edit/tilesets/updateTileset'
import type { Level } from '../../shared/level/level'
import type { Tileset } from '../../shared/level/tileset'
import { commitLevel, currentLevel, editLevel } from '../editor/documents/documents'
import { LAST_EDIT, reportError } from '../widgets/reportError'
import { showTileset } from './palette/palette'

/** Makes one undo step of a change to a tileset, or tells the user why it can't be made. */
export function editTileset(label: string, { slot }: Tileset, change: (tileset: Tileset) => Tileset): void {
  try {
    editLevel(label, (level) => updateTileset(level, slot, change))
  } catch (error) {
    reportError(error, LAST_EDIT)
  }
}

/** Adds a tileset to the current level, and turns the palette to it. */
export function commitNewTileset(tileset: Tileset, level: Level = currentLevel()): void {
  commitLevel(`Add tileset ${tileset.name}`, addTileset(level, tileset))
  showTileset(freeSlot(level))
}
