import { expect, test } from 'vitest'
import { layerDefaults } from '../../level/layer'
import { allLayers } from '../../level/layerTree'
import { levelFromRows } from '../../testing/levelFromRows'
import { changeLayer } from './changeLayer'
import { holdsWalls } from './holdsWalls'

const level = levelFromRows(['#.'])
const wallLayers = (of) =>
  allLayers(of)
    .filter((placed) => holdsWalls(of, placed))
    .map(({ layer }) => layer.name)

test('walls come from tiles, unless the layer’s role says otherwise', () => {
  expect(wallLayers(level)).toEqual(['Walls'])
  expect(wallLayers(changeLayer(level, 2, { role: 'none' }))).toEqual([])
  expect(wallLayers(changeLayer(level, 1, { role: 'wall' }))).toEqual(['Floor', 'Walls'])
  expect(wallLayers(changeLayer(level, 3, { role: 'wall' }))).toEqual(['Walls'])
})

test('a group holds the walls of its layers', () => {
  const group = { ...layerDefaults(4, 'All'), type: 'group', layers: level.layers }
  expect(wallLayers({ ...level, layers: [group] })).toEqual(['All', 'Walls'])
})
