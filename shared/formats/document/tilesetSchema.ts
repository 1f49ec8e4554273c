import * as z from 'zod/mini'
import { InputError } from '../../InputError'
import { BUILT_IN_SLOT, BUILT_IN_TILESET } from '../../level/builtInTiles'
import { MAX_SLOT, MAX_TILE_ID } from '../../level/cell'
import type { Rect, Size } from '../../level/geometry'
import { LIMITS } from '../../level/limits'
import { isPiecePart, LONGEST_PIECE_SIDE } from '../../level/piece'
import { ROLES } from '../../level/role'
import {
  OBJECT_ALIGNMENTS,
  WANG_TYPES,
  type AnimationStep,
  type Sheet,
  type SheetSize,
  type Tile,
  type Tileset,
  type WangColor,
  type WangId,
  type WangSet,
} from '../../level/tileset'
import type { ValueGroup, ValueLook } from '../../level/values'
import { TALLEST_WALL } from '../../level/wallHeight'
import { defined } from '../../plainValues'
import type { CommonSchemas } from './commonSchemas'
import { color, converted, list, number, onDemand, text, whole, type Schema } from './fields'
import { gatherImage, imageShape, storeImage, type StoredImage } from './storedImage'

type StoredBase = Omit<Tileset, 'sheet'>
type StoredSheet = { type: 'sheet' } & StoredBase & Omit<Sheet, 'image'> & StoredImage
type StoredTileset = { type: 'built-in' } | ({ type: 'collection' } & StoredBase) | StoredSheet

const tileId = whole(0, MAX_TILE_ID)
const tileIdOrNone = whole(-1, MAX_TILE_ID)
const pixels = whole(0, LIMITS.imageSide)

/** A list in the file, since tools that rewrite JSON may reorder an object's keys. */
function byTileId<Entry extends { id: number }, T>(
  entry: Schema<Entry>,
  read: (entry: Entry) => T,
  write: (value: T, id: number) => Entry,
): Schema<Readonly<Record<number, T>>> {
  return converted(
    list(entry),
    (entries): Record<number, T> => Object.fromEntries(entries.map((stored) => [stored.id, read(stored)])),
    (byId) => Object.entries(byId).map(([id, value]) => write(value, Number(id))),
  )
}

function tilesSchema(common: CommonSchemas): Schema<Tileset['tiles']> {
  const { record, annotation, object } = common
  const piece = record<Rect>({ x: number, y: number, width: number, height: number }).check(
    z.refine(
      isPiecePart,
      `this should be a tile's place in a piece of at most ${LONGEST_PIECE_SIDE} tiles a side`,
    ),
  )
  const tile = record<{ id: number } & Omit<Tile, 'image'> & StoredImage>({
    id: tileId,
    role: z.optional(z.enum(ROLES)),
    wallHeight: z.optional(whole(1, TALLEST_WALL)),
    piece: z.optional(piece),
    ...imageShape(common),
    crop: z.optional(record<Rect>({ x: number, y: number, width: pixels, height: pixels })),
    fit: z.optional(common.fit),
    label: z.optional(text),
    ...common.ofRules({
      value: z.optional(
        record<ValueLook>({ name: common.or(text, ''), color, group: common.or(whole(0), 0) }),
      ),
    }),
    side: z.optional(tileId),
    probability: z.optional(number),
    animation: z.optional(list(record<AnimationStep>({ tileId, milliseconds: number }))),
    collision: z.optional(list(object)),
    ...annotation,
  })
  return byTileId(
    tile,
    (entry): Tile => {
      const { id: _, ...stored } = entry
      return gatherImage(stored)
    },
    ({ image, ...rest }, id) => ({ id, ...rest, ...storeImage(image) }),
  )
}

function wangSetSchema({ record, or, annotation }: CommonSchemas): Schema<WangSet> {
  const colors = z.array(whole(0, 255)).check(z.length(8, 'this should be a list of 8 colour numbers'))
  const wangIds = byTileId(
    record<{ id: number; colors: WangId }>({ id: tileId, colors }),
    (entry) => entry.colors,
    (wangId, id) => ({ id, colors: wangId }),
  )
  const named = { name: text, tileId: or(tileIdOrNone, -1) }
  return record<WangSet>({
    ...named,
    type: z.enum(WANG_TYPES),
    ...annotation,
    colors: or(list(record<WangColor>({ ...named, color, probability: or(number, 1), ...annotation })), []),
    wangIds: or(wangIds, {}),
  })
}

function readTileset(stored: StoredTileset): Tileset {
  if (stored.type === 'built-in') return BUILT_IN_TILESET
  if (stored.type === 'collection') {
    const { type: _, ...base } = stored
    return { ...base, sheet: null }
  }
  const { type: _, image, columns, rows, margin, spacing, idSizes, ...base } = gatherImage(stored)
  if (!image) throw new InputError('a sheet needs an "image"')
  return { ...base, sheet: defined({ image, columns, rows, margin, spacing, idSizes }) }
}

function storeTileset({ sheet, ...base }: Tileset): StoredTileset {
  if (base.slot === BUILT_IN_SLOT) return { type: 'built-in' }
  if (!sheet) return { type: 'collection', ...base }
  const { image, ...measures } = sheet
  return { type: 'sheet', ...base, ...measures, ...storeImage(image) }
}

export function tilesetSchema(common: CommonSchemas): Schema<Tileset> {
  const { record, choice, or, annotation, point, path } = common
  const head = {
    slot: whole(BUILT_IN_SLOT + 1, MAX_SLOT),
    name: or(text, ''),
    file: z.optional(path),
    missing: z.optional(z.literal(true)),
    tileWidth: pixels,
    tileHeight: pixels,
  }
  const tail = {
    art: or(z.enum(['square', 'isometric', 'hex']), 'square'),
    offset: or(point, { x: 0, y: 0 }),
    footprint: z.optional(record<Size>({ width: number, height: number })),
    objectAlignment: z.optional(z.enum(OBJECT_ALIGNMENTS)),
    fitToCell: z.optional(z.enum(['stretch', 'contain'])),
    nextTileId: z.optional(whole(0)),
    ...annotation,
    ...common.ofRules({
      valueGroups: z.optional(
        list(
          record<ValueGroup>({
            id: whole(1),
            name: or(text, ''),
            color: z.optional(color),
            kept: common.kept,
          }),
        ),
      ),
    }),
    tiles: or(tilesSchema(common), {}),
    wangSets: or(list(onDemand(() => wangSetSchema(common))), []),
  }
  const count = whole(0, MAX_TILE_ID + 1)
  const sizes = z.array(record<SheetSize>({ columns: count, rows: count }))
  const stored = choice<StoredTileset>('type', [
    record<{ type: 'built-in' }>({ type: z.literal('built-in') }),
    record<{ type: 'collection' } & StoredBase>({ type: z.literal('collection'), ...head, ...tail }),
    record<StoredSheet>({
      type: z.literal('sheet'),
      ...head,
      ...imageShape(common),
      columns: count,
      rows: or(count, 0),
      margin: or(pixels, 0),
      spacing: or(pixels, 0),
      idSizes: z.optional(sizes.check(z.minLength(1, "this list can't be empty"))),
      ...tail,
    }),
  ])
  return converted(stored, readTileset, storeTileset)
}
