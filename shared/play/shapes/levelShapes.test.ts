import { describe, expect, it } from 'vitest'
import { boxShape, polygonShape } from '../../edit/tilesets/collision'
import { builtInCell } from '../../level/builtInTiles'
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL, makeCell } from '../../level/cell'
import { createTileLayer } from '../../level/createLevel'
import { GridWriter } from '../../level/GridWriter'
import { layerDefaults } from '../../level/layer'
import { changedRoleChunks } from '../changedRoleChunks'
import { RIGHT } from '../keys'
import { STANDING } from '../platform/Body'
import { Course } from '../platform/Course'
import { CELL } from '../platform/tuning'
import { RoleMap } from '../RoleMap'
import { held, played, platformer } from '../testing/platformer'

const ROOM = ['  @     ', ...Array(4).fill('        '), '########']
const heightAfter = (level, replay = held(0, 90)) => played(level, replay).game.body.y / CELL

function withObjects(level, role, ...shapes) {
  const objects = shapes.map((shape, i) => ({ ...shape, id: i + 1 }))
  const layer = { ...layerDefaults(9, 'Shapes'), type: 'objects', drawOrder: 'index', role, objects }
  return { ...level, layers: [...level.layers, layer] }
}

function withTile(level, cell, { x, y }) {
  const layer = createTileLayer(9, 'Own', level)
  const writer = new GridWriter(layer.cells)
  writer.set(x, y, cell)
  return { ...level, layers: [...level.layers, { ...layer, cells: writer.finish() }] }
}

function withOwnTile(level, tile, size = 32) {
  const image = { path: '/a.png', width: size, height: size }
  const tileset = {
    slot: 2,
    name: 'own',
    tileWidth: size,
    tileHeight: size,
    sheet: { image, columns: 1, rows: 1, margin: 0, spacing: 0 },
    tiles: { 0: { properties: [], ...tile } },
    wangSets: [],
    art: 'square',
    offset: { x: 0, y: 0 },
    properties: [],
  }
  return { ...level, tilesets: [...level.tilesets, tileset] }
}

const box = (x, y, width, height, more = {}) => ({
  ...boxShape('rectangle', { x, y, width, height }),
  ...more,
})

describe('a tile’s collision shape', () => {
  const slab = withOwnTile(platformer(ROOM), { role: 'wall', collision: [box(0, 24, 32, 8)] })
  const at = { x: 2, y: 4 }

  it.each([
    ['as drawn', 0, 1.25],
    ['upside down', FLIP_VERTICAL, 2],
    ['turned on its side, out of the way', FLIP_DIAGONAL, 1],
  ])('is stood on %s', (_, flips, height) => {
    expect(heightAfter(withTile(slab, makeCell(2, 0, flips), at))).toBe(height)
  })

  it('reaches into other cells when the tile is large', () => {
    const large = withOwnTile(platformer(ROOM), { role: 'wall', collision: [box(64, 16, 32, 8)] }, 96)
    expect(heightAfter(withTile(large, makeCell(2, 0), { x: 0, y: 4 }))).toBe(3.5)
  })

  it('is all of a hazard that harms', () => {
    const deaths = (x) => {
      const spike = withOwnTile(platformer(ROOM), { role: 'hazard', collision: [box(x, 24, 4, 8)] })
      return played(withTile(spike, makeCell(2, 0), at), held(0, 40)).deaths
    }
    expect([deaths(14), deaths(0)]).toEqual([1, 0])
  })

  it('is scaled with a tile object', () => {
    const object = { ...box(0, 160, 128, 128), shape: 'tile', cell: makeCell(2, 0) }
    expect(heightAfter(withObjects(slab, undefined, object))).toBe(2)
  })
})

it('mirrors a slope that is flipped', () => {
  const level = withTile(platformer(ROOM), (builtInCell('slopeUp') | FLIP_HORIZONTAL) >>> 0, { x: 2, y: 4 })
  const course = new Course(RoleMap.of(level))
  expect([2.1, 2.9].map((x) => course.isSolidAt(x * CELL, 1.5 * CELL))).toEqual([true, false])
})

describe('a solid object', () => {
  const solid = (...shapes) => withObjects(platformer(ROOM), 'wall', ...shapes)

  it('is stood on at its own height, off the grid', () => {
    expect(heightAfter(solid(box(50, 100, 60, 7)))).toBeCloseTo(6 - 100 / 32, 3)
  })

  it('is run down when it is turned', () => {
    const plank = solid(box(32, 48, 200, 10, { rotation: 20 }))
    const stances = []
    played(plank, held(0, 40, RIGHT, 40), ({ game }) => stances.push(game.body.stance))
    expect(new Set(stances.slice(39))).toEqual(new Set([STANDING]))
    expect(heightAfter(plank, held(0, 40)) - heightAfter(plank, held(0, 40, RIGHT, 40))).toBeCloseTo(1.2, 1)
  })

  it('is slid down where it is steep', () => {
    const spire = polygonShape([
      { x: 64, y: 40 },
      { x: 104, y: 160 },
      { x: 24, y: 160 },
    ])
    expect(heightAfter(solid(spire))).toBe(1)
  })

  it('may be hollow, or a mere line', () => {
    const corners = [
      [40, 64],
      [48, 64],
      [48, 128],
      [112, 128],
      [112, 64],
      [120, 64],
      [120, 136],
      [40, 136],
    ]
    const cup = polygonShape(corners.map(([x, y]) => ({ x, y })))
    const line = {
      ...polygonShape([
        { x: 0, y: 80 },
        { x: 200, y: 80 },
      ]),
      shape: 'polyline',
    }
    expect([heightAfter(solid(cup)), heightAfter(solid(line))]).toEqual([2, 3.5])
  })

  it('follows an edit that leaves it over the same cells', () => {
    const [before, after] = [100, 102].map((y) => solid(box(50, y, 60, 7)))
    const roles = RoleMap.of(before)
    const changed = []
    for (const chunk of changedRoleChunks(before, {
      ...before,
      layers: before.layers.with(-1, after.layers.at(-1)),
    }))
      roles.patch(chunk, (index) => changed.push(index))
    expect(roles.pieces).toEqual(RoleMap.of(after).pieces)
    expect(changed).toHaveLength(3)
  })
})
