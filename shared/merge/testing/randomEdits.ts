import { addLayer } from '../../edit/layers/addLayer'
import { placeAbove, placeAtTop, removeLayer } from '../../edit/layers/layerPlace'
import { moveLayer } from '../../edit/layers/moveLayer'
import { cropLevel, deleteLines, insertLines, resizeLevel, shiftLevel } from '../../edit/levels/reshape'
import { addObjects, changeObjects, removeObjects } from '../../edit/objects/changeObjects'
import { newObject } from '../../edit/objects/newObjects'
import { objectsOf } from '../../edit/objects/testing/fixtures'
import { stampFromRows } from '../../edit/paint/paint'
import { eraseCells, paintCells } from '../../edit/paint/paintCells'
import { box, maskOf, material, sheetTileset } from '../../edit/testing/editing'
import { finishJob } from '../../job'
import { BUILT_IN_TILESET, builtInCell } from '../../level/builtInTiles'
import { makeCell, tileIdOf } from '../../level/cell'
import { getCell } from '../../level/cellGrid'
import { createLevel } from '../../level/createLevel'
import { hashPosition } from '../../level/dressCells'
import { GridWriter } from '../../level/GridWriter'
import { allLayers, layersOfType, updateLayer } from '../../level/layerTree'
import { heightRowsOf } from '../../testing/hills'
import { meaningOf } from '../cellMeaning'

const TILES = sheetTileset(2, 'tiles', 4, 4)
const CELL = 32

export function dice(seed) {
  let [rolls, marks] = [0, 0]
  const between = (low, high) => low + (hashPosition(seed, rolls++) % (high - low + 1))
  return { between, pick: (items) => items[between(0, items.length - 1)], mark: () => ++marks }
}

const layersOf = (level, type) =>
  (type ? layersOfType(level, type) : allLayers(level)).map(({ layer }) => layer)
const twinLayer = (level, { opacity }) => layersOf(level).find((layer) => layer.opacity === opacity)
const twinObject = (level, { width }) => objectsOf(level).find((object) => object.width === width)

/** Each of these gives an edit that does nothing where its layer or object is gone. */
const onLayer = (layer, edit) =>
  layer && ((level) => (twinLayer(level, layer) ? edit(level, twinLayer(level, layer).id) : level))
const onObject = (object, edit) =>
  object && ((level) => (twinObject(level, object) ? edit(level, twinObject(level, object).id) : level))
const changing = (object, change) =>
  onObject(object, (level, id) => changeObjects(level, [id], (each) => change(each, level)))

const anyPlace = ({ width, height }, { between }) => ({
  x: between(0, width - 1) * CELL + 8,
  y: between(0, height - 1) * CELL + 8,
})

/** Only the cells that it changes, since a file doesn't show the others. */
function painting(level, layer, area, paint) {
  const cell = paint?.cell ?? 0
  const cells = []
  for (let y = area.y; y < Math.min(level.height, area.y + area.height); y++)
    for (let x = area.x; x < Math.min(level.width, area.x + area.width); x++)
      if (meaningOf(getCell(layer.cells, x, y)) !== meaningOf(cell)) cells.push(box(x, y))
  return onLayer(layer, (now, target) => {
    const mask = maskOf(now, ...cells)
    return finishJob(
      paint
        ? paintCells(now, { target }, paint.stamp, mask, { anchor: area, left: 0 })
        : eraseCells(now, [target], mask),
    )
  })
}

const sheetPaint = (id) => ({ cell: makeCell(2, id), stamp: stampFromRows([[makeCell(2, id)]], [TILES]) })
const WALL = { cell: builtInCell('wall'), stamp: material('wall') }

function paintAnywhere(level, { between, pick }, erases = false) {
  const layer = pick(layersOf(level, 'tiles'))
  const area = box(between(0, level.width - 1), between(0, level.height - 1), between(1, 4), between(1, 3))
  return layer && painting(level, layer, area, erases ? null : pick([WALL, sheetPaint(between(1, 15))]))
}

function addingLayer(type, mark, below) {
  return (level) => {
    const twin = below && twinLayer(level, below)
    const added = addLayer(level, type, twin ? placeAbove(level, twin.id) : placeAtTop(level, null))
    return updateLayer(
      added,
      level.nextLayerId,
      (layer) => void Object.assign(layer, { name: `Layer ${mark}`, opacity: mark / 128 }),
    )
  }
}

function addObject(level, roll) {
  const [mark, place] = [roll.mark(), anyPlace(level, roll)]
  const name = roll.pick(['', 'coin', `object ${mark}`])
  return onLayer(roll.pick(layersOf(level, 'objects')), (now, id) =>
    addObjects(now, id, [
      { ...newObject(now, { shape: 'rectangle' }, { ...place, width: mark / 8, height: 8 }), name },
    ]),
  )
}

const withProperty = (object, property) => ({ ...object, properties: [...object.properties, property] })

const EDITS = [
  paintAnywhere,
  paintAnywhere,
  (level, roll) => paintAnywhere(level, roll, true),
  (level, { pick, mark }) => addingLayer(pick(['tiles', 'objects', 'group']), mark(), pick(layersOf(level))),
  (level, { pick }) => onLayer(pick(layersOf(level)), removeLayer),
  (level, { pick }) => {
    const below = pick(layersOf(level))
    return onLayer(pick(layersOf(level)), (now, id) =>
      twinLayer(now, below) ? moveLayer(now, id, placeAbove(now, twinLayer(now, below).id)) : now,
    )
  },
  (level, { pick, mark }) => {
    const name = `Renamed ${mark()}`
    return onLayer(pick(layersOf(level)), (now, id) =>
      updateLayer(now, id, (layer) => void (layer.name = name)),
    )
  },
  addObject,
  (level, { pick }) => onObject(pick(objectsOf(level)), (now, id) => removeObjects(now, [id])),
  (level, roll) => {
    const place = anyPlace(level, roll)
    return changing(roll.pick(objectsOf(level)), (object) => ({ ...object, ...place }))
  },
  (level, { pick, mark }) => {
    const property = { name: `note ${mark()}`, type: 'bool', value: true }
    return changing(pick(objectsOf(level)), (object) => withProperty(object, property))
  },
  (level, { pick, mark }) => {
    const [target, name] = [objectsOf(level).at(pick([-1, 0, 1])), `link ${mark()}`]
    return (
      target &&
      changing(pick(objectsOf(level)), (object, now) =>
        withProperty(object, { name, type: 'object', value: twinObject(now, target)?.id ?? -1 }),
      )
    )
  },
]

/** `axes` says which ways it may work. */
export function anyReshaping({ between, pick }, axes) {
  const along = (low, high) => ({
    x: 0,
    y: 0,
    ...Object.fromEntries(axes.map((axis) => [axis, between(low, high)])),
  })
  const [offset, growth, cut, more] = [along(-2, 4), along(-2, 5), along(0, 4), along(0, 3)]
  const [lines, at, count] = [{ x: 'columns', y: 'rows' }[pick(axes)], between(1, 8), between(1, 3)]
  const reshape = pick([
    (level) => resizeLevel(level, { width: level.width + growth.x, height: level.height + growth.y }, offset),
    (level) =>
      cropLevel(level, box(cut.x, cut.y, level.width - cut.x - more.x, level.height - cut.y - more.y)),
    (level) => shiftLevel(level, offset),
    (level) => insertLines(level, lines, at, count),
    (level) => deleteLines(level, lines, at, count),
  ])
  return (level) => finishJob(reshape(level))
}

export const applied = (level, edits) => edits.reduce((now, edit) => edit(now), level)

function planned(level, roll, plans) {
  const edits = []
  for (const plan of plans) edits.push(plan(applied(level, edits), roll) || ((same) => same))
  return edits
}

/** Only the cells that it changes, as with painting. */
function sculpting(level, { between }) {
  const [left, top, side] = [between(0, level.width - 1), between(0, level.height - 1), between(1, 4)]
  const height = between(0, 4)
  return (now) => {
    const writer = new GridWriter(now.heights)
    for (let y = top; y < top + side; y++)
      for (let x = left; x < left + side; x++)
        if (getCell(level.heights, x, y) !== height) writer.set(x, y, height)
    return { ...now, heights: writer.finish() }
  }
}

export const anySculpting = (level, roll, strokes) => planned(level, roll, Array(strokes).fill(sculpting))

export const anyEdits = (level, roll) =>
  planned(
    level,
    roll,
    Array.from({ length: roll.between(1, 3) }, () => roll.pick(EDITS)),
  )

/** A plain floor, with some walls and objects on it. */
export function anyLevel(roll) {
  const size = { width: roll.between(14, 20), height: roll.between(12, 16) }
  const empty = createLevel({ ...size, layers: [], nextLayerId: 1, tilesets: [BUILT_IN_TILESET, TILES] })
  let level = applied(
    empty,
    ['tiles', 'tiles', 'objects', 'objects'].map((type) => addingLayer(type, roll.mark())),
  )
  level = painting(level, level.layers[0], box(0, 0, size.width, size.height), sheetPaint(0))(level)
  for (let i = 0; i < 14; i++) level = (i < 9 ? paintAnywhere : addObject)(level, roll)(level)
  return level
}

/** What a designer would see, with each link as the object that it leads to. */
export function seen(level) {
  const valueOf = ({ type, value }) =>
    type === 'object' ? (objectsOf(level).find(({ id }) => id === value)?.width ?? 'missing') : value
  const seenObject = ({ name, width, x, y, properties }) =>
    `${name} ${width} at ${x}, ${y} ${properties.map((each) => `${each.name}=${valueOf(each)}`).sort()}`
  const tileAt = (cells, x, y) => {
    const cell = meaningOf(getCell(cells, x, y))
    return cell === 0 ? '.' : cell === meaningOf(WALL.cell) ? '#' : tileIdOf(cell).toString(16)
  }
  const rowsOf = (cells) =>
    Array.from({ length: cells.height }, (_, y) =>
      Array.from({ length: cells.width }, (__, x) => tileAt(cells, x, y)).join(''),
    )
  const seenLayer = ({ name, opacity, cells, objects, layers }) => ({
    name,
    opacity,
    holds: cells ? rowsOf(cells) : (objects?.map(seenObject) ?? layers.map(seenLayer)),
  })
  return {
    width: level.width,
    height: level.height,
    heights: heightRowsOf(level),
    layers: level.layers.map(seenLayer),
  }
}
