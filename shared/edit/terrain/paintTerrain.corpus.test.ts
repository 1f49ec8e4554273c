import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CORPUS_MAPS } from '../../formats/tiled/testing/corpus'
import { openFile } from '../../formats/tiled/testing/diskHost'
import { finishJob } from '../../job'
import { getCell } from '../../level/cellGrid'
import { eraseCells } from '../paint/paintCells'
import { moveSelection, turnSelection } from '../selection/moveSelection'
import { disagreements } from '../testing/disagreements'
import { box, cellsOf, gridOf, maskOf, paintBox, tableOf } from '../testing/editing'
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

test("the desert's cobblestones get their kerb round an erased cell", async () => {
  const { level, tileset, set, target } = await openExample('desert.tmx')
  const [sand, cobblestone] = [1, 3]
  const terrain = { kind: 'terrain', tilesets: [tileset], wangSetIndex: 0, colour: cobblestone }
  const paved = paintBox(level, terrain, box(3, 3, 5, 5), { target })
  const erased = gridOf(finishJob(eraseCells(paved, [target], maskOf(paved, box(5, 5)))), target)
  expect(getCell(erased, 5, 5)).toBe(0)
  expect(set.wangIdOf(getCell(erased, 4, 5))).toEqual([0, sand, 0, sand, 0, cobblestone, 0, cobblestone])
})

test.each(['desert.tmx', 'isometric_grass_and_water.tmx', 'orthogonal-outside.tmx'])(
  'a piece of %s that is flipped twice, or dragged away and back, changes nothing',
  async (name) => {
    const { level, target } = await openExample(name)
    const destination = { target, closesTerrain: true }
    const flip = (placed) => finishJob(turnSelection(placed.level, destination, placed.selection, 'flipX'))
    const drag = (placed, x) =>
      finishJob(moveSelection(placed.level, destination, placed.selection, { x, y: 0 }))
    fc.assert(
      fc.property(fc.nat(level.width - 8), fc.nat(level.height - 3), (x, y) => {
        const start = { level, selection: maskOf(level, box(x, y, 4, 3)) }
        for (const end of [flip(flip(start)), drag(drag(start, 3), -3)])
          expect(tableOf(gridOf(end.level, target))).toEqual(tableOf(gridOf(level, target)))
      }),
      { numRuns: 40 },
    )
  },
)
