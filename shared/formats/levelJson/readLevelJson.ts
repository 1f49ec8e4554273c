import * as z from 'zod/mini'
import { InputError } from '../../InputError'
import { BUILT_IN_SLOT, BUILT_IN_TILESET } from '../../level/builtInTiles'
import type { Cell } from '../../level/cell'
import { emptyGrid, type CellGrid } from '../../level/cellGrid'
import type { Size } from '../../level/geometry'
import { GridWriter } from '../../level/GridWriter'
import { MAX_HEIGHT } from '../../level/heights'
import type { Level } from '../../level/level'
import { documentToLevel, openDocument, type JsonObject } from '../document/document'
import { converted, whole, type Dialect, type Schema } from '../document/fields'
import { levelSchema } from '../document/levelSchema'
import { refreshAssets } from '../document/refreshAssets'
import type { Opened, Reader } from '../format'
import { parseJson } from '../json/parseJson'
import { parseWith, unknownKeysOf } from '../json/parseWith'
import { numberReader, type NumberReader } from '../tiles/tileNumbers'
import { describeBuiltIn } from './describeBuiltIn'
import { setKeyAside } from './foreignKeys'
import { gameKeysLikeHero, gameKeysOfOlderExport, isOlderExport } from './olderKeys'
import { withTypedProperties } from './plainProperties'

const NEWEST_VERSION = 1
const DERIVED_KEYS = ['walls', 'walkable', 'shadows', 'things']
const GRID_KEYS = { keys: ['cells', 'heights', 'walls', 'walkable', 'shadows'], within: ['layers'] }
const MAX_NUMBER = 0xffffffff

const numbering = z.object({
  tilesets: z.optional(z.array(z.looseObject({ firstId: whole(1, MAX_NUMBER) }))),
  unusedBuiltInAt: z.optional(whole(0)),
})

function typeOfTileset({ type, name, image }: JsonObject): unknown {
  if (type !== undefined) return type
  if (typeof image !== 'string') return 'collection'
  return name === BUILT_IN_TILESET.name && /(?:^|\/)belfry-tiles[^/]*\.png$/.test(image)
    ? 'built-in'
    : 'sheet'
}

/** `numbersToCells` converts a row in place, and gives the column of a number that is in no tileset. */
function numbersToGrid(
  list: unknown,
  size: Size,
  max: number,
  numbersToCells?: NumberReader['numbersToCells'],
): CellGrid {
  if (!Array.isArray(list) && !(list instanceof Uint32Array))
    throw new InputError('this should be a list of numbers')
  const { width, height } = size
  if (list.length !== width * height) {
    throw new InputError(`there are ${list.length} cells, but ${width} × ${height} needs ${width * height}`)
  }
  const cellAt = (i: number): string => `the cell at ${i % width}, ${Math.floor(i / width)}`
  const invalid = Array.isArray(list)
    ? list.findIndex((number) => typeof number !== 'number' || number !== number >>> 0 || number > max)
    : max < MAX_NUMBER
      ? list.findIndex((number) => number > max)
      : -1
  if (invalid >= 0) throw new InputError(`${cellAt(invalid)} should be a whole number from 0 to ${max}`)
  const writer = new GridWriter(emptyGrid(size))
  const numbers = Array.isArray(list) ? Uint32Array.from(list) : list
  const row = new Uint32Array(width)
  for (let y = 0; y < height; y++) {
    row.set(numbers.subarray(y * width, (y + 1) * width))
    const x = numbersToCells?.(row) ?? -1
    if (x >= 0) throw new InputError(`${cellAt(y * width + x)} holds ${row[x]}, which is in no tileset`)
    writer.setRow(y, row)
  }
  return writer.finish()
}

function readingDialect(file: string, size: Size, numbers: NumberReader): Dialect {
  const readAs = <Stored, T>(stored: Schema<Stored>, read: (stored: Stored) => T): Schema<T> =>
    converted(stored, read, () => z.NEVER as Stored)
  const cellOf = (number: number): Cell => {
    const cell = numbers.cellOf(number)
    if (cell < 0) throw new InputError(`tile ${number} is in no tileset`)
    return cell
  }
  return {
    file,
    cell: readAs(whole(0, MAX_NUMBER), cellOf),
    cells: (own = size) =>
      readAs(z.unknown(), (list) => numbersToGrid(list, own, MAX_NUMBER, numbers.numbersToCells)),
    heights: readAs(z.unknown(), (list) => numbersToGrid(list, size, MAX_HEIGHT)),
    writesDefaults: true,
    allowsUnknownKeys: false,
  }
}

/** Keys that Belfry doesn't know are rare, so they are only looked for after a refusal. */
function readKeepingKeys(document: JsonObject, dialect: Dialect): Opened {
  try {
    return documentToLevel(document, dialect)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    // What lies among the typed properties came from `propertyTypes`, which is Belfry's own.
    const foreign = unknownKeysOf(levelSchema(dialect), document).filter(
      (path) => !path.includes('properties'),
    )
    for (const path of foreign) setKeyAside(document, path)
    return documentToLevel(document, dialect)
  }
}

function withBuiltInAt(level: Level, index: number | undefined): Level {
  if (index === undefined || level.tilesets.includes(BUILT_IN_TILESET)) return level
  return { ...level, tilesets: level.tilesets.toSpliced(index, 0, BUILT_IN_TILESET) }
}

export const readLevelJson: Reader = async (source, host) => {
  const { path } = source
  const json = openDocument(await parseJson(source, GRID_KEYS), path, NEWEST_VERSION)
  const { tilesets = [], unusedBuiltInAt } = parseWith(numbering, json, path)
  const isOlder = isOlderExport(json)
  const gameKeys = [
    ...(isOlder ? gameKeysOfOlderExport(json).map((key) => [key]) : []),
    ...gameKeysLikeHero(json),
  ]
  for (const keys of gameKeys) setKeyAside(json, keys)
  for (const key of [...DERIVED_KEYS, 'unusedBuiltInAt']) delete json[key]
  // Anywhere else, a key of this name is a game's own.
  if (json.heights !== undefined && !isOlder) delete json.ramps
  let lastSlot = BUILT_IN_SLOT
  const placed = tilesets.map(({ firstId, ...fields }) => {
    const type = typeOfTileset(fields)
    if (type === 'built-in') {
      const foreign = Object.entries(fields).filter(
        ([key]) => key !== 'name' && !Object.hasOwn(describeBuiltIn(''), key),
      )
      return { firstId, slot: BUILT_IN_SLOT, stored: { ...Object.fromEntries(foreign), type } }
    }
    return { firstId, slot: ++lastSlot, stored: { ...fields, type, slot: lastSlot } }
  })
  const document = withTypedProperties({ ...json, tilesets: placed.map(({ stored }) => stored) }, path)
  const stored = readKeepingKeys(document, readingDialect(path, json, numberReader(placed)))
  const keptKeys = gameKeys.map(
    (keys) =>
      `${path}: "${keys.join('.')}" isn't what Belfry means by that key, so it is kept as your game's own`,
  )
  const level = withBuiltInAt(stored.level, unusedBuiltInAt)
  return refreshAssets({ ...stored, level, warnings: [...keptKeys, ...stored.warnings] }, host)
}
