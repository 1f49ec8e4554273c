import { countUses, removeCollectionTiles, removeTileset } from '../../shared/edit/tilesets/removeTiles'
import { formatCount } from '../../shared/level/limits'
import type { Tileset } from '../../shared/level/tileset'
import type { Value } from '../../shared/level/values'
import type { Editor } from '../editor/Editor'
import { ask } from '../widgets/ask'

export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`
}

/** Asks only when something painted would go too. */
async function mayRemove(
  editor: Editor,
  what: string,
  slot: number,
  tileIds?: readonly number[],
): Promise<boolean> {
  const { cells, objects } = countUses(editor.level, slot, tileIds)
  const uses = [cells > 0 && counted(cells, 'painted cell'), objects > 0 && counted(objects, 'object')]
  if (!uses.some(Boolean)) return true
  const answer = await ask({
    title: `Remove ${what}?`,
    message: `${uses.filter(Boolean).join(' and ')} will go too. No file is deleted, and Undo brings it all back.`,
    buttons: [
      { id: 'cancel', label: 'Cancel' },
      { id: 'remove', label: 'Remove', variant: 'danger' },
    ],
  })
  return answer === 'remove'
}

export async function askToRemoveTileset(editor: Editor, { name, slot }: Tileset): Promise<void> {
  if (await mayRemove(editor, `the tileset “${name}”`, slot))
    editor.edit(`Remove tileset ${name}`, (level) => removeTileset(level, slot))
}

export async function askToRemoveTiles(
  editor: Editor,
  { slot }: Tileset,
  tileIds: readonly number[],
): Promise<void> {
  const what = counted(tileIds.length, 'image')
  if (await mayRemove(editor, what, slot, tileIds)) {
    editor.edit(`Remove ${what}`, (level) => removeCollectionTiles(level, slot, tileIds))
  }
}

export async function askToRemoveValue(
  editor: Editor,
  { slot }: Tileset,
  { id, name }: Value,
): Promise<void> {
  if (await mayRemove(editor, `the value “${name}”`, slot, [id]))
    editor.edit('Remove value', (level) => removeCollectionTiles(level, slot, [id]))
}
