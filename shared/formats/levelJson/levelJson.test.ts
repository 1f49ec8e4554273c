import Ajv from 'ajv'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import schema from '../../../resources/level.schema.json'
import { withIndicesAsIds } from '../../edit/tilesets/renumberTiles'
import { BUILT_IN_SLOT, BUILT_IN_TILESET } from '../../level/builtInTiles'
import { flipsOf, makeCell, slotOf, tileIdOf } from '../../level/cell'
import { heroTilesFrom } from '../../level/heroTiles'
import { mapLayers } from '../../level/layerTree'
import { tileIndexOf } from '../../level/sheetIds'
import { arbitraryLevel, rowsOfGrid } from '../../testing/arbitraryLevel'
import { levelFromRows } from '../../testing/levelFromRows'
import { readFrom, writeAs } from '../testing/memoryHost'

const CELLAR = {
  format: 'belfry-level',
  version: 1,
  name: 'Cellar',
  width: 3,
  height: 2,
  tileWidth: 32,
  tileHeight: 32,
  wrap: false,
  neighbours: 4,
  mode: 'walk',
  walls: [0, 0, 0, 1, 1, 0],
  walkable: [1, 1, 1, 0, 0, 1],
  shadows: [0, 0, 0, 1, 3, 0],
  things: [{ role: 'start', x: 0, y: 0 }],
  tilesets: [
    { name: 'belfry', firstId: 1, image: 'belfry-tiles.png', columns: 16, tileWidth: 32, tileHeight: 32 },
  ],
  layers: [
    { type: 'tiles', name: 'Floor', cells: [1, 1, 1, 1, 1, 1] },
    { type: 'tiles', name: 'Walls', cells: [0, 0, 0, 17, 17, 0] },
    { type: 'tiles', name: 'Things', cells: [40, 0, 0, 0, 0, 0] },
    {
      type: 'group',
      name: 'Logic',
      layers: [
        {
          type: 'objects',
          name: 'Triggers',
          objects: [
            { id: 1, shape: 'rectangle', x: 64, y: 0, width: 32, height: 32, properties: { opens: 'gate' } },
          ],
        },
      ],
    },
  ],
  properties: {},
}

/** Games may add keys, but every key that Belfry writes must be in the schema. */
const closed = JSON.parse(JSON.stringify(schema), (_, part) =>
  part.type === 'object' && part.properties ? { ...part, additionalProperties: false } : part,
)
const validate = new Ajv().compile(closed)
const errorsIn = (json) => (validate(json) ? [] : validate.errors)
const exported = async (level, options) => JSON.parse((await writeAs(level, 'level', options)).text)
const cellar = (changes) => JSON.stringify({ ...CELLAR, ...changes })

/** The file has no slots or stable ids: tilesets go by their order, and tiles by their index. */
function renumbered(level) {
  const own = level.tilesets.filter(({ slot }) => slot !== BUILT_IN_SLOT)
  const newSlot = (tileset) => own.indexOf(tileset) + 2
  const convert = (cell) => {
    const tileset = own.find(({ slot }) => slot === slotOf(cell))
    return tileset ? makeCell(newSlot(tileset), tileIndexOf(tileset, tileIdOf(cell)), flipsOf(cell)) : cell
  }
  const withCell = (owner) => (owner.cell ? { ...owner, cell: convert(owner.cell) } : owner)
  return {
    ...level,
    tilesets: level.tilesets.map((tileset) => ({ ...withIndicesAsIds(tileset), slot: newSlot(tileset) })),
    cliffTile: level.cliffTile && convert(level.cliffTile),
    heroTiles: heroTilesFrom((pose) => level.heroTiles?.[pose] && convert(level.heroTiles[pose])),
    objectTypes: level.objectTypes.map(withCell),
    layers: mapLayers(level.layers, (layer) => ({
      ...layer,
      ...(layer.cells && { cells: rowsOfGrid(layer.cells).flat().map(convert).join() }),
      ...(layer.objects && { objects: layer.objects.map(withCell) }),
    })),
  }
}

test('any level passes the schema and is read back whole', () =>
  fc.assert(
    fc.asyncProperty(arbitraryLevel, async (level) => {
      const { text } = await writeAs(level, 'level')
      expect(errorsIn(JSON.parse(text))).toEqual([])
      const opened = await readFrom(text)
      expect(renumbered(opened.level)).toEqual(renumbered(level))
      expect((await writeAs(opened.level, 'level')).text).toBe(text)
    }),
  ))

test('the smallest form reads, and is written back with the same grids', async () => {
  expect(errorsIn(CELLAR)).toEqual([])
  const { level, warnings } = await readFrom(cellar())
  expect([level.tilesets, warnings]).toEqual([[BUILT_IN_TILESET], []])
  expect(await exported(level)).toMatchObject(CELLAR)
})

test('the schema refuses a broken level', () => {
  expect(errorsIn({ ...CELLAR, shadows: [7] })).not.toEqual([])
  expect(errorsIn({ ...CELLAR, layers: [{ type: 'tiles', name: 'No cells' }] })).not.toEqual([])
})

test('properties are plain values, with types beside them only where needed', async () => {
  const properties = [{ name: 'lives', type: 'int', value: 3 }]
  const plain = await exported(levelFromRows(['.'], { properties }))
  expect([plain.properties, plain.propertyTypes]).toEqual([{ lives: 3 }, undefined])
  const typed = await exported(
    levelFromRows(['.'], { properties: [{ name: 'song', type: 'file', value: '/game/a.ogg' }] }),
  )
  expect([typed.properties, typed.propertyTypes]).toEqual([
    { song: 'a.ogg' },
    [{ name: 'song', type: 'file' }],
  ])
})

test('the built-in sheet goes beside a level only if the level uses it', async () => {
  const companionsOf = async (rows) =>
    (await writeAs(levelFromRows(rows), 'level')).companions.map(({ path }) => path)
  expect([await companionsOf(['#']), await companionsOf([' '])]).toEqual([['/game/belfry-tiles.png'], []])
})

test('baked shadows lie on the cells that receive them, change no rule, and replace themselves', async () => {
  const level = levelFromRows(['...', '#..'])
  const { text, companions } = await writeAs(level, 'level', { bakeShadows: true })
  const baked = JSON.parse(text)
  expect(baked.layers.map(({ name }) => name)).toEqual(['Floor', 'Walls', 'Shadows', 'Things'])
  expect(baked.layers[2].cells.map((cell) => cell >= baked.tilesets[1].firstId)).toEqual([
    true,
    true,
    false,
    false,
    true,
    false,
  ])
  expect(companions.map(({ path }) => path)).toContain(`/game/${baked.tilesets[1].image}`)
  expect(baked.walkable).toEqual((await exported(level)).walkable)
  expect(await exported((await readFrom(text)).level, { bakeShadows: true })).toEqual(baked)
})

test('a side view’s shadows are baked away from the light, and only on its background', async () => {
  const level = levelFromRows(['###', '. .'], { mode: 'platform', light: 'north-east' })
  const baked = await exported(level, { bakeShadows: true })
  expect(baked.layers[2].cells.map(Boolean)).toEqual([false, false, false, true, false, true])
  expect([baked.light, baked.shadows]).toEqual(['north-east', [3, 1, 1, 0, 0, 0]])
})

test('a property type whose name is no text is passed over', async () => {
  const { level } = await readFrom(
    cellar({ properties: { a: 1 }, propertyTypes: [{ name: { toString: 1 } }] }),
  )
  expect(level.properties).toEqual([{ name: 'a', type: 'int', value: 1 }])
})

test.each([
  ['a newer version', { version: 2 }, /version 2/],
  [
    'a short layer',
    { layers: [{ type: 'tiles', cells: [1] }] },
    /layers\[0\]\.cells: there are 1 cells, but 3 × 2 needs 6/,
  ],
  ['a layer without cells', { layers: [{ type: 'tiles' }] }, /layers\[0\]\.cells: this/],
  [
    'a negative cell',
    { layers: [{ type: 'tiles', cells: [1, 1, 1, 1, -1, 1] }] },
    /the cell at 1, 1 should be/,
  ],
  ['a tile from nowhere', { tilesets: [] }, /the cell at 0, 0 holds 1, which is in no tileset/],
  ['a huge size', { width: 16384, height: 16384 }, /over the limit/],
])('refuses %s', async (_, changes, message) => {
  await expect(readFrom(cellar(changes))).rejects.toThrow(message)
})

test.each([
  [{ loot: { drops: [1, null] } }, "line 12, layers[0].properties.loot.drops[1]: a property can't be null"],
  ['gate', 'line 8, layers[0].properties: this should be an object of names and values'],
])('a wrong property is placed by the keys that the file has (%#)', async (properties, message) => {
  const json = {
    format: 'belfry-level',
    version: 1,
    width: 1,
    height: 1,
    layers: [{ properties, type: 'group' }],
  }
  await expect(readFrom(JSON.stringify(json, null, 1))).rejects.toThrow(message)
})

test('a property that was edited into another kind of value takes that type', async () => {
  const propertyTypes = [
    { name: 'speed', type: 'float' },
    { name: 'tint', type: 'color' },
  ]
  const { level } = await readFrom(
    JSON.stringify({ ...CELLAR, properties: { speed: 'fast', tint: '#ff0000' }, propertyTypes }),
  )
  expect(level.properties).toEqual([
    { name: 'speed', type: 'string', value: 'fast' },
    { name: 'tint', type: 'color', value: '#ff0000' },
  ])
})
