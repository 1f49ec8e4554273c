import { countUses, removeCollectionTiles, removeTileset } from '../../shared/edit/tilesets/removeTiles'
import { formatCount } from '../../shared/level/limits'
import type { Tileset } from '../../shared/level/tileset'
import { currentLevel, editLevel } from '../editor/documents/documents'
import { ask } from '../widgets/ask'

export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`
}

/** Asks only when something painted would go too. */
async function mayRemove(what: string, slot: number, tileIds?: readonly number[]): Promise<boolean> {
  const { cells, objects } = countUses(currentLevel(), slot, tileIds)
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

export async function askToRemoveTileset({ name, slot }: Tileset): Promise<void> {
  if (await mayRemove(`the tileset “${name}”`, slot))
    editLevel(`Remove tileset ${name}`, (level) => removeTileset(level, slot))
}

export async function askToRemoveTiles({ slot }: Tileset, tileIds: readonly number[]): Promise<void> {
  const what = counted(tileIds.length, 'image')
  if (await mayRemove(what, slot, tileIds)) {
    editLevel(`Remove ${what}`, (level) => removeCollectionTiles(level, slot, tileIds))
  }
}
