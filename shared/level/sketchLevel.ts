import { builtInCell, MATERIALS, type MaterialName } from './builtInTiles'
import { emptyGrid } from './cellGrid'
import { autoSlotOf, createLevel } from './createLevel'
import { dressCells } from './dressCells'
import type { Size } from './geometry'
import { GridWriter } from './GridWriter'
import type { Level } from './level'

/** A new level whose cells hold the built-in materials that `materialsAt` names, each on its Auto layer. */
export function sketchLevel(
  settings: Size & Partial<Omit<Level, 'layers'>>,
  materialsAt: (x: number, y: number) => readonly MaterialName[],
): Level {
  const level = createLevel(settings)
  const grid = emptyGrid(level)
  const writers = { floor: new GridWriter(grid), walls: new GridWriter(grid), things: new GridWriter(grid) }
  for (let y = 0; y < level.height; y++) {
    for (let x = 0; x < level.width; x++) {
      for (const name of materialsAt(x, y))
        writers[autoSlotOf(MATERIALS[name].role)].set(x, y, builtInCell(name))
    }
  }
  const layers = level.layers.map((layer) =>
    layer.type === 'tiles' && layer.auto
      ? { ...layer, cells: dressCells(writers[layer.auto].finish(), level.wrap) }
      : layer,
  )
  return { ...level, layers }
}
