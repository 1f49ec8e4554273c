import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CORPUS_MAPS } from '../../formats/tiled/testing/corpus'
import { openFile } from '../../formats/tiled/testing/diskHost'
import { getCell } from '../../level/cellGrid'
import { disagreements } from '../testing/disagreements'
import { box, cellsOf, gridOf, paintBox } from '../testing/editing'
import { wangTilesOf } from './WangTiles'

async function openExample(name) {
  const { level } = await openFile(CORPUS_MAPS.find((map) => map.name.endsWith(`examples/${name}`)).path)
  const tileset = level.tilesets.find(({ wangSets }) => wangSets.length > 0)
  return { level, tileset, set: wangTilesOf(tileset)[0], target: level.layers[0].id }
}

test.each(['desert.tmx', 'isometric_grass_and_water.tmx', 'isometric_staggered_grass_and_water.tmx'])(
  "painting any colour into Tiled's %s leaves no new misfit",
  async (name) => {
    const { level, tileset, set, target } = await openExample(name)
    const faultsOf = (subject) => disagreements(subject, gridOf(subject, target), set)
    // The staggered example has an empty margin, and a top left quarter whose tiles don't fit in Tiled either.
    const known = new Set(faultsOf(level))
    expect(known.size).toBeLessThan(cellsOf(gridOf(level, target)).length / 2)
    const colours = fc.integer({ min: 1, max: tileset.wangSets[0].colors.length })
    const isDrawn = (x, y) => getCell(gridOf(level, target), x, y) !== 0 && !known.has(`${x},${y}`)
    const reach = [-4, 0, 4]
    const inland = fc
      .tuple(fc.nat(level.width - 1), fc.nat(level.height - 1))
      .filter(([x, y]) => reach.every((across) => reach.every((down) => isDrawn(x + across, y + down))))
    fc.assert(
      fc.property(colours, inland, (colour, [x, y]) => {
        const terrain = { kind: 'terrain', tilesets: [tileset], wangSetIndex: 0, colour }
        const painted = paintBox(level, terrain, box(x, y, 2, 1), { target })
        expect(set.wangIdOf(getCell(gridOf(painted, target), x, y))).toContain(colour)
        expect(faultsOf(painted).filter((cell) => !known.has(cell))).toEqual([])
      }),
    )
  },
)
