/** A whole set of edge and corner rules from tiles whose shapes are known. */
import { InputError } from '../../InputError'
import { BLOB_MASKS, JOIN_STEPS, type JoinMask } from '../../level/blobTiles'
import { makeCell, type Cell } from '../../level/cell'
import type { Point } from '../../level/geometry'
import type { Condition, Rule } from '../../level/rules'
import { tileAtPlace } from '../../level/sheetIds'
import type { Sheet, WangSet, WangType } from '../../level/tileset'
import type { CellShape } from '../cells/latticeTurns'
import { countedMasks, wangLayoutsFor, type WangLayout } from '../tilesets/wangLayouts'
import { loneTilesOf, marksOf, WANG_PLACES } from '../tilesets/wangMarks'
import { isForHexagons } from '../tilesets/wangTypes'
import { hasHexagons, patternCellShape, stepToward } from './patternLayout'
import { CENTRE, ruleTile, testOf, type RuleDraft } from './ruleParts'

/** Tiles, each with the neighbours that its art joins. */
export interface ShapedTiles {
  readonly type: WangType
  readonly tiles: readonly { readonly cell: Cell; readonly mask: JoinMask }[]
}

const BOX_LAYOUTS: readonly WangLayout[] = [
  {
    name: 'Box, 3 × 3',
    type: 'edge',
    masks: [
      [28, 124, 112],
      [31, 255, 241],
      [7, 199, 193],
    ],
  },
  {
    name: 'Box and hole',
    type: 'mixed',
    masks: [
      [28, 124, 112, 247, 223],
      [31, 255, 241, 253, 127],
      [7, 199, 193, null, null],
    ],
  },
]

export function wangTypesFor(shape: CellShape): WangType[] {
  if (!hasHexagons(shape)) return ['edge', 'mixed', 'corner']
  return [patternCellShape(shape) === 'flat' ? 'flatEdge' : 'pointyEdge']
}

/** A rule dresses whole cells, so the layouts whose tiles lie across corners aren't offered. */
export function sheetLayoutsFor(shape: CellShape): WangLayout[] {
  const types: WangType[] = wangTypesFor(shape).filter((type) => type !== 'corner')
  return [...BOX_LAYOUTS.filter(({ type }) => types.includes(type)), ...types.flatMap(wangLayoutsFor)]
}

/** The tiles of a block of the sheet whose top left tile is at `corner`. */
export function tilesOfLayout(
  slot: number,
  sheet: Sheet,
  { type, masks }: WangLayout,
  corner: Point,
): ShapedTiles {
  const [columns, rows] = [masks[0]!.length, masks.length]
  if (corner.x + columns > sheet.columns || corner.y + rows > sheet.rows)
    throw new InputError(
      `This layout needs ${columns} × ${rows} tiles, and would run off the sheet from there.`,
    )
  const tiles = masks.flatMap((line, y) =>
    line.flatMap((mask, x) =>
      mask === null
        ? []
        : [{ mask, cell: makeCell(slot, tileAtPlace(sheet, { x: corner.x + x, y: corner.y + y })) }],
    ),
  )
  return { type, tiles }
}

/** The tiles that a tileset has marked as one of its terrains. */
export function tilesOfTerrain(slot: number, set: WangSet, color: number): ShapedTiles {
  const lone = loneTilesOf(set)
  const tiles = [...marksOf(set)]
    .filter(
      ([tileId, marks]) => marks.includes(color) || (set.type !== 'corner' && lone.get(tileId) === color),
    )
    .map(([tileId, marks]) => ({
      cell: makeCell(slot, tileId),
      mask: marks.reduce((mask, mark, place) => mask | (Number(mark === color) << place), 0),
    }))
  return { type: set.type, tiles }
}

const joins = (mask: JoinMask, place: number): boolean => ((mask >> (place & 7)) & 1) === 1

/** A wrong side shows far more than a wrong corner. */
function distance(type: WangType, a: JoinMask, b: JoinMask): number {
  return WANG_PLACES[type].reduce((sum, place) => sum + (joins(a ^ b, place) ? (place % 2 ? 1 : 5) : 0), 0)
}

/** One rule for each arrangement of neighbours. Where the art lacks a shape, the nearest stands in. */
export function rulesFromTiles(
  shape: CellShape,
  subject: Condition,
  outside: Rule['outside'],
  { type, tiles }: ShapedTiles,
): RuleDraft[] {
  const readsCorners = type === 'mixed' || type === 'corner'
  const places = WANG_PLACES[readsCorners ? 'mixed' : type]
  const stepOf = (place: number): Point => {
    const [x, y] = JOIN_STEPS[place]!
    return isForHexagons(type) ? stepToward(shape, { x, y }) : { x, y }
  }
  return (readsCorners ? BLOB_MASKS : countedMasks(type)).map((mask) => {
    const shows = (place: number): boolean =>
      !readsCorners || place % 2 === 0 || (joins(mask, place - 1) && joins(mask, place + 1))
    const least = Math.min(...tiles.map((tile) => distance(type, mask, tile.mask)))
    const nearest = tiles.find((tile) => distance(type, mask, tile.mask) === least)
    return {
      pattern: [
        testOf(subject, CENTRE),
        ...places.filter(shows).map((place) => testOf(subject, stepOf(place), !joins(mask, place))),
      ],
      outside,
      choices: tiles.filter((tile) => tile.mask === nearest?.mask).map(({ cell }) => [ruleTile(cell)]),
    }
  })
}
