import fc from 'fast-check'
import { expect, test } from 'vitest'
import { openMap, project, tmx } from '../../formats/tiled/testing/project'
import { createLevel } from '../../level/createLevel'
import { layerDefaults } from '../../level/layer'
import { objectCentre } from '../../level/objectPosition'
import { cellAtPixel } from '../../level/stagger'
import { rowsOf } from '../testing/editing'
import { BOARD_KINDS, boardOfKind, SQUARE_BOARD } from './boards'
import { setBoard } from './setBoard'
import { startingLevel } from './startingLevel'

const SIZE = { name: 'map', width: 6, height: 5 }

test.each(BOARD_KINDS)('a room keeps its cells on a %s board, and comes back as it was', (kind) => {
  const room = startingLevel('room', SIZE)
  const changed = setBoard(room, boardOfKind(kind, room))
  expect(rowsOf(changed)).toEqual(rowsOf(room))
  expect(changed.neighbours).toBe(kind === 'pointy' || kind === 'flat' ? 6 : 4)
  expect(setBoard(changed, boardOfKind('square', changed))).toEqual(room)
})

test('a staggered room has walls that meet', () => {
  const room = startingLevel('room', { ...SIZE, width: 4, height: 6 }, boardOfKind('staggered'))
  expect(rowsOf(room)).toEqual(['####', '####', '#..#', '#@.#', '####', '####'])
})

test('six neighbours on a plain grid last through a change of size or to diamonds', () => {
  const level = createLevel({ ...SIZE, neighbours: 6 })
  expect(setBoard(level, SQUARE_BOARD)).toBe(level)
  expect(setBoard(level, { ...SQUARE_BOARD, tileWidth: 16 }).neighbours).toBe(6)
  expect(setBoard(level, boardOfKind('isometric')).neighbours).toBe(6)
})

test('objects stay on their cells through any changes of layout', () => {
  const place = fc.integer({ min: 1, max: 1279 }).map((n) => n / 10 + 0.03)
  const shape = fc.constantFrom(
    { shape: 'point', width: 0, height: 0 },
    { shape: 'rectangle', width: 20, height: 12 },
    { shape: 'tile', cell: 1 << 18, width: 32, height: 32 },
  )
  const kinds = fc.array(fc.constantFrom(...BOARD_KINDS), { minLength: 1, maxLength: 4 })
  const cellOf = (level) => cellAtPixel(level, objectCentre(level, level.layers[0].objects[0]))
  const property = fc.property(place, place, shape, kinds, (x, y, form, route) => {
    const objects = [{ id: 1, x, y, rotation: 0, ...form }]
    const level = createLevel({
      ...SIZE,
      layers: [{ ...layerDefaults(1, 'Objects'), type: 'objects', objects }],
    })
    const last = route.reduce((sofar, kind) => setBoard(sofar, boardOfKind(kind, sofar)), level)
    expect(cellOf(last)).toEqual(cellOf(level))
  })
  fc.assert(property, { seed: 1 })
})

test('the Hex board is saved as a hexagonal map, and opens as it was', async () => {
  const level = startingLevel('board', SIZE)
  const { save, open } = project()
  const { text } = await save(level)
  expect(text).toMatch(/orientation="hexagonal".*hexsidelength="24" staggeraxis="y" staggerindex="odd"/)
  const { level: opened } = await open()
  expect(opened).toMatchObject({ layout: level.layout, neighbours: 6, tilesets: level.tilesets })
  expect(rowsOf(opened)).toEqual(rowsOf(level))
})

test('a Tiled map that is no longer hexagonal says nothing of hexagons', async () => {
  const hexagons = { orientation: 'hexagonal', hexsidelength: 8, staggeraxis: 'x', staggerindex: 'even' }
  const { level, save } = await openMap(tmx('', hexagons))
  const { text } = await save(setBoard(level, boardOfKind('isometric', level)))
  expect(text).toContain('orientation="isometric"')
  expect(text).not.toMatch(/hexside|stagger|belfry:/)
})
