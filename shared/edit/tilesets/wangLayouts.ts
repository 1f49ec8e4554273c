import { InputError } from '../../InputError'
import type { JoinMask } from '../../level/blobTiles'
import type { Point } from '../../level/geometry'
import { tileAtPlace } from '../../level/sheetIds'
import { HEX_WANG_TYPES, type Sheet, type WangId, type WangSet } from '../../level/tileset'
import { WANG_PLACES } from './wangMarks'
import { withWangPattern } from './wangSets'
import { marksCorners } from './wangTypes'

/** An arrangement that artists commonly draw a terrain's tiles in. */
export interface WangLayout {
  readonly name: string
  readonly type: WangSet['type']
  /** Row by row, where each tile holds the terrain. `null` is a place that the layout leaves unused. */
  readonly masks: readonly (readonly (JoinMask | null)[])[]
}

/** Every pattern of a type in turn: tile n has the marks that are n's bits, clockwise from the top. */
export function countedMasks(type: WangSet['type']): JoinMask[] {
  const places = WANG_PLACES[type].toSorted((a, b) => a - b)
  return Array.from({ length: 2 ** places.length }, (_, n) =>
    places.reduce((mask, place, bit) => mask | (((n >> bit) & 1) << place), 0),
  )
}

function countedLayout(type: WangSet['type'], columns: number): WangLayout {
  const all = countedMasks(type)
  const masks = Array.from({ length: all.length / columns }, (_, row) =>
    all.slice(row * columns, (row + 1) * columns),
  )
  return { name: `Counted, ${columns} × ${masks.length}`, type, masks }
}

export const WANG_LAYOUTS: readonly WangLayout[] = [
  {
    name: 'Blob, 7 × 7',
    type: 'mixed',
    masks: [
      [0, 4, 92, 124, 116, 80, null],
      [16, 20, 87, 223, 241, 21, 64],
      [29, 117, 85, 71, 221, 125, 112],
      [31, 253, 113, 28, 127, 247, 209],
      [23, 199, 213, 95, 255, 245, 81],
      [5, 84, 93, 119, 215, 193, 17],
      [null, 1, 7, 197, 69, 68, 65],
    ],
  },
  {
    name: 'Blob, 12 × 4',
    type: 'mixed',
    masks: [
      [16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112],
      [17, 21, 85, 81, 29, 127, 253, 113, 31, 119, null, 245],
      [1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241],
      [0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193],
    ],
  },
  {
    name: 'Edges, 4 × 4',
    type: 'edge',
    masks: [
      [16, 20, 84, 80],
      [17, 21, 85, 81],
      [1, 5, 69, 65],
      [0, 4, 68, 64],
    ],
  },
  {
    name: 'Edges, block first',
    type: 'edge',
    masks: [
      [20, 84, 80, 16],
      [21, 85, 81, 17],
      [5, 69, 65, 1],
      [4, 68, 64, 0],
    ],
  },
  {
    name: 'Corners, 4 × 4',
    type: 'corner',
    masks: [
      [32, 10, 168, 40],
      [136, 42, 170, 162],
      [2, 130, 138, 160],
      [0, 8, 34, 128],
    ],
  },
  {
    name: 'Island, 3 × 3',
    type: 'corner',
    masks: [
      [8, 40, 32],
      [10, 170, 160],
      [2, 130, 128],
    ],
  },
  {
    name: 'Hole, 2 × 2',
    type: 'corner',
    masks: [
      [162, 138],
      [168, 42],
    ],
  },
]

const HEX_LAYOUTS = HEX_WANG_TYPES.flatMap((type) => [countedLayout(type, 8), countedLayout(type, 16)])

export function wangLayoutsFor(type: WangSet['type']): WangLayout[] {
  return [...WANG_LAYOUTS, ...HEX_LAYOUTS].filter((layout) => layout.type === type)
}

/** A terrain, and what lies around it: another terrain, or 0 for nothing. */
export interface TerrainPair {
  readonly inside: number
  readonly outside: number
}

export function wangIdOfMask(
  type: WangSet['type'],
  mask: JoinMask,
  { inside, outside }: TerrainPair,
): WangId {
  return Array.from({ length: 8 }, (_, place) =>
    !WANG_PLACES[type].includes(place) ? 0 : (mask >> place) & 1 ? inside : outside,
  )
}

/** Marks a block of the sheet, whose top left tile is at `corner`, as `layout` has it. */
export function withWangLayout(
  set: WangSet,
  sheet: Sheet,
  layout: WangLayout,
  corner: Point,
  pair: TerrainPair,
): WangSet {
  const [columns, rows] = [layout.masks[0]!.length, layout.masks.length]
  if (corner.x + columns > sheet.columns || corner.y + rows > sheet.rows) {
    throw new InputError(
      `This layout needs ${columns} × ${rows} tiles, and would run off the sheet from there.`,
    )
  }
  let marked = set
  layout.masks.forEach((row, y) =>
    row.forEach((mask, x) => {
      // No corner of nothing is no tile at all, where no edge is a tile that stands alone.
      if (mask === null || (mask === 0 && marksCorners(set.type) && pair.outside === 0)) return
      const tileId = tileAtPlace(sheet, { x: corner.x + x, y: corner.y + y })
      marked = withWangPattern(marked, tileId, wangIdOfMask(set.type, mask, pair), pair.inside)
    }),
  )
  return marked
}
