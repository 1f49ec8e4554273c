import fc from 'fast-check'
import { BUILT_IN_TILESET } from '../level/builtInTiles'
import { makeCell, withoutFlips } from '../level/cell'
import { emptyGrid, readRow } from '../level/cellGrid'
import { GridWriter } from '../level/GridWriter'
import { AUTO_SLOTS } from '../level/layer'
import { mapLayers } from '../level/layerTree'
import { LIGHTS, RENDER_ORDERS } from '../level/level'
import { TOWER_PHYSICS } from '../level/physics'
import { ROLES } from '../level/role'
import { OBJECT_ALIGNMENTS } from '../level/tileset'
import { TOWER_BASES, TOWER_SKIES, TOWER_TOPS } from '../level/towerLook'

const { boolean, constant, constantFrom, oneof } = fc
const between = (min, max) => fc.integer({ min, max })
const few = (item, maxLength = 2) => fc.array(item, { maxLength })
const named = (item) => fc.uniqueArray(item, { maxLength: 3, selector: ({ name }) => name })
const record = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true })
const both = (a, b) => fc.tuple(a, b).map(([left, right]) => ({ ...left, ...right }))
const byId = (ids, value) => few(fc.tuple(ids, value), 3).map(Object.fromEntries)

const text = oneof(
  fc.string({ maxLength: 6 }),
  constantFrom('__proto__', 'cells', '7', '2', '<img onerror="x">', 'карта 床 🌲', 'two\nlines', 'a\\"b'),
)
const decimal = between(-4000, 4000).map((quarters) => quarters / 4)
const fraction = between(1, 8).map((eighths) => eighths / 8)
const opaque = constantFrom('#000000', '#ff00ff', '#70482c')
const color = oneof(opaque, constant('#80123456'))
const path = constantFrom('/game/a.png', '/game/art/床 #1 50%.png', '/elsewhere/b c.png')
const point = record({ x: decimal, y: decimal })
const role = constantFrom(...ROLES)
const kept = oneof(
  record({ other: record({ note: text, cells: few(between(0, 9)), source: record({ $path: path }) }) }),
  constant(JSON.parse('{"other": {"__proto__": [null, {"properties": {"a": 1}}]}}')),
)

function valueOf(depth) {
  const typed = (type, value) => record({ type: constant(type), value }, { typeName: text, kept })
  return oneof(
    typed('string', text),
    typed('enum', text),
    typed('color', oneof(color, constant(''))),
    typed('file', oneof(path, constant(''))),
    typed('int', between(-9, 9)),
    typed('float', decimal),
    typed('object', between(0, 5)),
    typed('bool', boolean()),
    record({ type: constant('string'), value: text }),
    ...(depth > 0 ? [typed('class', propertiesOf(depth - 1)), typed('list', few(valueOf(depth - 1)))] : []),
  )
}

function propertiesOf(depth) {
  return named(both(record({ name: text }), valueOf(depth)))
}

const properties = oneof(constant([]), propertiesOf(2))
const annotated = (required, optional = {}) =>
  record({ ...required, properties }, { ...optional, className: text, kept })
const image = record({ path, width: between(1, 64), height: between(1, 64) }, { colorKey: opaque, kept })

const textStyle = record({
  fontFamily: text,
  pixelSize: between(4, 40),
  color,
  wrap: boolean(),
  bold: boolean(),
  italic: boolean(),
  underline: boolean(),
  strikeout: boolean(),
  horizontalAlign: constantFrom('left', 'center', 'right', 'justify'),
  verticalAlign: constantFrom('top', 'center', 'bottom'),
})

function objectOf(cell) {
  const size = between(0, 99)
  const box = { x: decimal, y: decimal, width: size, height: size, rotation: decimal }
  const shape = oneof(
    record({ shape: constantFrom('point', 'rectangle', 'ellipse', 'capsule') }),
    record({ shape: constantFrom('polygon', 'polyline'), points: few(point, 4) }),
    record({ shape: constant('text'), text, style: textStyle }),
    ...(cell ? [record({ shape: constant('tile'), cell })] : []),
  )
  return both(annotated({ id: constant(1), name: text, ...box, visible: boolean() }), shape)
}

const TILES = 6
const tileId = between(0, TILES - 1)

function tilesetOf(slot) {
  const tile = (more) =>
    annotated(more, {
      role,
      label: text,
      side: tileId,
      probability: fraction,
      wallHeight: between(1, 16),
      piece: record({ x: between(0, 1), y: between(0, 2), width: constant(2), height: between(3, 16) }),
      animation: few(record({ tileId, milliseconds: between(1, 500) })),
      collision: few(objectOf(null), 1),
    })
  const sheet = record(
    { image, columns: constant(3), rows: constant(2), margin: between(0, 2), spacing: between(0, 2) },
    {
      idSizes: constant([
        { columns: 2, rows: 2 },
        { columns: 3, rows: 2 },
      ]),
    },
  )
  const crop = record({ x: between(0, 4), y: between(0, 4), width: between(1, 4), height: between(1, 4) })
  const wangSet = annotated({
    name: text,
    type: constantFrom('edge', 'corner', 'mixed', 'pointyEdge', 'flatCorner'),
    tileId: between(-1, TILES - 1),
    colors: few(
      annotated({ name: text, color: opaque, tileId: between(-1, TILES - 1), probability: fraction }),
    ),
    wangIds: byId(tileId, fc.array(between(0, 2), { minLength: 8, maxLength: 8 })),
  })
  const common = annotated(
    {
      slot: constant(slot),
      name: text.map((name) => `${name} ${slot}`),
      tileWidth: between(1, 32),
      tileHeight: between(1, 32),
      wangSets: few(wangSet, 1),
      art: constantFrom('square', 'isometric', 'hex'),
      offset: point,
    },
    {
      footprint: record({ width: between(1, 64), height: between(1, 64) }),
      objectAlignment: constantFrom(...OBJECT_ALIGNMENTS),
      fitToCell: constantFrom('stretch', 'contain'),
    },
  )
  const collectionTiles = byId(tileId, both(tile({ image }), record({}, { crop })))
  return both(
    common,
    oneof(
      record({ sheet, tiles: byId(tileId, tile({})) }),
      record({ sheet: constant(null), tiles: collectionTiles }, { nextTileId: between(TILES, 20) }),
    ),
  ).map(withFittingImage)
}

function withFittingImage(tileset) {
  const { sheet, tileWidth, tileHeight } = tileset
  if (!sheet) return tileset
  const side = (count, tile) => sheet.margin + count * (tile + sheet.spacing) - sheet.spacing
  const image = {
    ...sheet.image,
    width: side(sheet.columns, tileWidth),
    height: side(sheet.rows, tileHeight),
  }
  return { ...tileset, sheet: { ...sheet, image } }
}

function gridOf(size, cell) {
  const run = fc.tuple(between(0, size.width - 1), between(0, size.height - 1), between(1, size.width), cell)
  return few(run, 12).map((runs) => {
    const writer = new GridWriter(emptyGrid(size))
    for (const [x, y, length, value] of runs) for (let i = 0; i < length; i++) writer.set(x + i, y, value)
    return writer.finish()
  })
}

function layerOf(size, cell, depth) {
  const base = {
    id: constant(0),
    name: text,
    visible: boolean(),
    locked: boolean(),
    opacity: fraction,
    offset: point,
  }
  const layer = (type, required, optional = {}) =>
    annotated(
      { ...base, type: constant(type), ...required },
      { tint: color, parallax: point, role, ...optional },
    )
  const tiles = layer(
    'tiles',
    { cells: gridOf(size, cell) },
    { auto: constantFrom(...AUTO_SLOTS), wallHeight: between(1, 16) },
  )
  return oneof(
    { arbitrary: tiles, weight: 3 },
    layer(
      'objects',
      { objects: few(objectOf(cell), 3), drawOrder: constantFrom('topdown', 'index') },
      { color },
    ),
    layer('image', { image: fc.option(image), repeatX: boolean(), repeatY: boolean() }),
    ...(depth > 0 ? [layer('group', { layers: few(layerOf(size, cell, depth - 1)) })] : []),
  )
}

function withIds(level) {
  let [nextLayerId, nextObjectId] = [1, 1]
  const layers = mapLayers(level.layers, (layer) => ({
    ...layer,
    id: nextLayerId++,
    ...(layer.objects && { objects: layer.objects.map((object) => ({ ...object, id: nextObjectId++ })) }),
  }))
  return { ...level, layers, nextLayerId: nextLayerId + 1, nextObjectId: nextObjectId + 2 }
}

const stagger = { staggerAxis: constantFrom('x', 'y'), staggerIndex: constantFrom('odd', 'even') }
const layout = oneof(
  record({ kind: constantFrom('orthogonal', 'isometric') }),
  record({ kind: constant('staggered'), ...stagger }),
  record({ kind: constant('hexagonal'), sideLength: between(0, 8), ...stagger }),
)

function levelOf(size, slots) {
  const flips = oneof(constant(0), between(0, 15)).map((bits) => bits << 28)
  const cell = oneof(
    ...slots.map((slot) =>
      fc.tuple(slot === 1 ? between(0, 303) : tileId, flips).map((parts) => makeCell(slot, ...parts)),
    ),
  )
  return annotated(
    {
      name: text,
      width: constant(size.width),
      height: constant(size.height),
      tileWidth: constantFrom(8, 16, 32),
      tileHeight: constantFrom(8, 16, 32),
      origin: record({ x: constantFrom(0, -16), y: constantFrom(0, -32) }),
      layout,
      renderOrder: constantFrom(...RENDER_ORDERS),
      wrap: boolean(),
      neighbours: constantFrom(4, 6),
      mode: constantFrom('walk', 'platform'),
      physics: record(
        {},
        {
          gravity: between(1, 60),
          jumpSpeed: between(1, 30),
          graceTime: constantFrom(0, 0.125, 1),
          variableJump: boolean(),
          dash: constant(true),
        },
      ).map((own) => ({
        ...TOWER_PHYSICS,
        ...own,
      })),
      steps: record({ up: constantFrom(1, 0, 255), down: constantFrom(1, 3) }),
      light: constantFrom(...LIGHTS),
      heights: oneof(constant(emptyGrid(size)), gridOf(size, constantFrom(0, 1, 2, 17, 255))),
      shadows: record({ enabled: boolean(), length: fraction, strength: fraction }),
      tilesets: fc.tuple(...slots.map((slot) => (slot === 1 ? constant(BUILT_IN_TILESET) : tilesetOf(slot)))),
      layers: few(layerOf(size, cell, 2), 4),
      objectTypes: named(
        record(
          { name: text, color, cell: oneof(constant(0), cell), role, properties },
          { linkProperty: text, matchProperty: text },
        ),
      ),
      enums: named(record({ name: text, values: few(text) })),
    },
    {
      backgroundColor: color,
      heroTiles: record({ stand: cell.map(withoutFlips) }, { run: cell.map(withoutFlips) }),
      bottomEdge: constant('pit'),
      slack: constantFrom(1, 4, 15),
      cliffTile: cell.map(withoutFlips),
      towerColors: record({ wall: opaque, platform: opaque, stroke: opaque }),
      towerLook: record({
        top: constantFrom(...TOWER_TOPS),
        base: constantFrom(...TOWER_BASES),
        sky: constantFrom(...TOWER_SKIES),
        windows: fc.boolean(),
        doors: fc.boolean(),
        scenery: fc.boolean(),
        columnWidth: between(8, 256),
        rowHeight: between(8, 256),
      }),
    },
  ).map(withIds)
}

/** Small levels that between them use every part of the model, but for tilesets in files of their own. */
export const arbitraryLevel = fc
  .tuple(
    record({ width: between(1, 40), height: between(1, 40) }),
    constantFrom([1], [1, 2], [2, 3], [7, 1, 1023]),
  )
  .chain(([size, slots]) => levelOf(size, slots))

/** A grid's cells as lists of numbers, which compare quickly and read well when they differ. */
export function rowsOfGrid(grid) {
  return Array.from({ length: grid.height }, (_, y) => [...readRow(grid, y)])
}
