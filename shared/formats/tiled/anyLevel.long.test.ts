import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import { flipsOf, slotOf, tileIdOf } from '../../level/cell'
import { layersOfType } from '../../level/layerTree'
import { tileIndexOf } from '../../level/sheetIds'
import { arbitraryLevel, rowsOfGrid } from '../../testing/arbitraryLevel'
import { contentOf, project } from './testing/project'

/** Slots and ids are Belfry's own, so a cell is compared as its tileset's place, its tile's index and its flips. */
function cellsOf(level) {
  const describe = (cell) => {
    const place = level.tilesets.findIndex(({ slot }) => slot === slotOf(cell))
    return cell && `${place} ${tileIndexOf(level.tilesets[place], tileIdOf(cell))} ${flipsOf(cell)}`
  }
  return [
    ...layersOfType(level, 'tiles').flatMap(({ layer }) => rowsOfGrid(layer.cells).flat()),
    ...layersOfType(level, 'objects').flatMap(({ layer }) => layer.objects.map(({ cell = 0 }) => cell)),
    ...level.objectTypes.map(({ cell }) => cell),
  ].map(describe)
}

test.each(['/game/map.tmx', '/game/map.tmj'])(
  'any level saved as %s keeps its cells and settings, and then stays the same',
  async (path) => {
    await fc.assert(
      fc.asyncProperty(arbitraryLevel, async (level) => {
        const game = project()
        const { text } = await game.save(level, path)
        const first = (await game.open(path)).level
        expect(cellsOf(first)).toEqual(cellsOf(level))
        expect(rowsOfGrid(first.heights)).toEqual(rowsOfGrid(level.heights))
        expect(first).toMatchObject({ steps: level.steps, light: level.light })
        expect(first.bottomEdge).toBe(level.bottomEdge)
        expect(Object.keys(first.heroTiles ?? {})).toEqual(Object.keys(level.heroTiles ?? {}))
        const { name, wrap, neighbours, mode, physics, shadows, layout, renderOrder, enums } = level
        expect(first).toMatchObject({
          name,
          wrap,
          neighbours,
          mode,
          physics,
          shadows,
          layout,
          renderOrder,
          enums,
        })
        const builtIn = ({ tilesets }) => tilesets.map(({ slot }) => slot === BUILT_IN_SLOT)
        expect(builtIn(first)).toEqual(builtIn(level))
        expect((await game.save(first, path)).text).toBe(text)
        expect(contentOf((await game.open(path)).level)).toEqual(contentOf(first))
      }),
      { numRuns: 40 },
    )
  },
)
