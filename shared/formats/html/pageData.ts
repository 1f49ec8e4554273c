import { BUILT_IN_SLOT, BUILT_IN_TILESET } from '../../level/builtInTiles'
import { CHUNK_AREA, type CellGrid, type Chunk } from '../../level/cellGrid'
import type { Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import type { LevelEntry } from '../../project/project'
import type { ViewId } from '../../views/viewId'
import { playProperties } from './playProperties'

export const PAGE_DATA_ID = 'belfry-data'

/** Bytes are in base64. */
export interface PageLevel {
  readonly id: string
  readonly view: ViewId
  readonly parallaxOrigin: Point
  /** The level as JSON, zlib-compressed, with each chunk of cells replaced by its number. */
  readonly level: string
  /** The chunks, one after another, zlib-compressed. */
  readonly chunks: string
}

/** What an exported page holds besides its script: the level that play begins in, and the rest of its game. */
export interface PageData extends PageLevel {
  readonly name: string
  /** Changes whenever a level does, and a best time is kept under it. */
  readonly mark: string
  readonly others: readonly PageLevel[]
  /** Where the levels lie. */
  readonly entries: readonly LevelEntry[]
  readonly images: readonly (readonly [path: string, bytes: string])[]
}

/** Play has no use for these, and they may hold notes or paths that weren't meant to be published. */
const DROPPED_KEYS = new Set(['kept', 'file', 'linkProperty', 'matchProperty'])
const EMPTIED_KEYS = new Set(['wangSets', 'enums'])

/** `rename` gives the name that an image's path has in the page. */
export function packLevel(level: Level, rename: (path: string) => string): { json: string; chunks: Chunk[] } {
  const chunks: Chunk[] = []
  const tilesets = level.tilesets.filter(({ slot }) => slot !== BUILT_IN_SLOT)
  const played = playProperties(level)
  const json = JSON.stringify({ ...level, tilesets }, function (this: unknown, key, value: unknown) {
    if (key === 'properties') return played.get(this) ?? []
    if (DROPPED_KEYS.has(key)) return undefined
    if (EMPTIED_KEYS.has(key)) return []
    if (key === 'path' || (key === 'skyImage' && value)) return rename(value as string)
    if (key !== 'bands') return value
    return (value as CellGrid['bands']).map((band) => band.map((chunk) => chunk && chunks.push(chunk) - 1))
  })
  return { json, chunks }
}

export function unpackLevel(json: string, cells: Uint32Array): Level {
  const chunkAt = (number: number | null): Chunk | null =>
    number === null ? null : cells.subarray(number * CHUNK_AREA, (number + 1) * CHUNK_AREA)
  const level = JSON.parse(json, (key, value: unknown) =>
    key === 'bands' ? (value as (number | null)[][]).map((band) => band.map(chunkAt)) : value,
  ) as Level
  return { ...level, tilesets: [BUILT_IN_TILESET, ...level.tilesets] }
}
