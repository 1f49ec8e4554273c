import { expect, test } from 'vitest'
import { levelFromRows } from '../testing/levelFromRows'
import { setCells } from '../testing/setCells'
import { builtInCell } from './builtInTiles'
import { roleGrid } from './cellRoles'
import { layerDefaults } from './layer'
import { updateLayer } from './layerTree'
import { isWalkable, ROLE_BIT, THING_BITS } from './role'

const walkable = (level) => Array.from(roleGrid(level), (bits) => Number(isWalkable(bits))).join('')

test('floors can be walked on; walls, props, water and nothing cannot', () => {
  expect(walkable(levelFromRows(['.#T~ oH']))).toBe('1000011')
})

test('the topmost floor or water decides', () => {
  const level = setCells(levelFromRows(['~.']), 3, [
    [0, 0, builtInCell('bridge')],
    [1, 0, builtInCell('water')],
  ])
  expect(walkable(level)).toBe('10')
})

test("a layer's role wins over its tiles', and a group's reaches its layers", () => {
  const level = levelFromRows(['.#'])
  expect(walkable(updateLayer(level, 2, (layer) => void (layer.role = 'floor')))).toBe('11')
  expect(
    walkable({
      ...level,
      layers: [{ ...layerDefaults(9, 'All'), type: 'group', role: 'wall', layers: level.layers }],
    }),
  ).toBe('00')
})

test("an object marks the cell under it with its type's role", () => {
  const level = levelFromRows(['@..', '...'])
  const door = {
    id: 1,
    name: '',
    shape: 'rectangle',
    x: 60,
    y: 30,
    width: 30,
    height: 30,
    rotation: 0,
    visible: true,
    className: 'Door',
    properties: [],
  }
  const withDoor = {
    ...level,
    objectTypes: [{ name: 'Door', color: '#ffffff', cell: 0, role: 'exit', properties: [] }],
    layers: [
      ...level.layers,
      { ...layerDefaults(4, 'Logic'), type: 'objects', drawOrder: 'index', objects: [door] },
    ],
  }
  expect([...roleGrid(withDoor)].map((bits) => bits & THING_BITS)).toEqual([
    ROLE_BIT.start,
    0,
    0,
    0,
    0,
    ROLE_BIT.exit,
  ])
})
