import { withoutFlips } from '../../../level/cell'
import { CHUNK_MASK, CHUNK_SIZE, emptyGrid, indexInChunk, type CellGrid } from '../../../level/cellGrid'
import type { Rect } from '../../../level/geometry'
import { GridWriter } from '../../../level/GridWriter'
import { LIMITS } from '../../../level/limits'
import type { FormatHost } from '../../format'
import type { NumberReader } from '../../tiles/tileNumbers'
import { childOf, childrenOf, TEXT, type Element } from '../document/element'
import type { TiledFile } from '../document/TiledFile'
import type { Facts } from '../facts'
import { Fingerprint } from '../Fingerprint'
import { COMPRESSIONS, isCompressed, type Encoding } from './encoding'
import { rememberPacked } from './packedCells'
import { readRows } from './readRows'

export const SIDES = [1, LIMITS.cellsPerSide] as const
const POSITIONS = [-(2 ** 30), 2 ** 30] as const

export interface CellSource {
  readonly file: TiledFile
  readonly host: FormatHost
  readonly gids: NumberReader
  /** The level's grid, in the file's coordinates. */
  readonly area: Rect
}

function encodingOf(file: TiledFile, data: Element | undefined): Encoding {
  if (!data) return 'csv'
  const [encoding, compression] = [file.text(data, 'encoding'), file.text(data, 'compression')]
  if (encoding === '') return 'xml'
  if (encoding === 'csv') return 'csv'
  if (encoding !== 'base64')
    file.fail(data, `the encoding should be csv or base64, not "${encoding.slice(0, 40)}"`)
  if (compression === '') return 'base64'
  return (
    file.choice(data, 'compression', COMPRESSIONS) ??
    file.fail(data, `the compression should be zlib, gzip or zstd, not "${compression.slice(0, 40)}"`)
  )
}

/** The elements that hold a layer's cells, each with the rectangle that it covers. */
export function blocksOf(file: TiledFile, layer: Element): (Rect & { holder: Element })[] {
  const data = childOf(layer, 'data')
  const sizeOf = (at: Element, name: string): number =>
    file.whole(at === layer && !at.attributes.has(name) ? file.root : at, name, SIDES)
  const block = (holder: Element, at: Element): Rect & { holder: Element } => ({
    holder,
    x: file.whole(at, 'x', POSITIONS, 0),
    y: file.whole(at, 'y', POSITIONS, 0),
    width: sizeOf(at, 'width'),
    height: sizeOf(at, 'height'),
  })
  const chunks = childrenOf(data, 'chunk')
  if (!data || chunks.length > 0) return chunks.map((chunk) => block(chunk, chunk))
  const isBlank = (data.cells ?? []).every((byte) => data.cells instanceof Uint8Array && byte <= 0x20)
  const isEmpty = isBlank && !childOf(data, 'tile') && file.text(data, TEXT).trim() === ''
  return isEmpty && file.flag(file.root, 'infinite') ? [] : [block(data, layer)]
}

function holdsTile(row: Uint32Array, start: number, stop: number): boolean {
  for (let i = start; i < stop; i++) if (row[i] !== 0) return true
  return false
}

function copyCells(row: Uint32Array, start: number, stop: number, chunk: Uint32Array, at: number): void {
  for (let i = start; i < stop; i++) chunk[at++] = row[i]!
}

/** Writes a row that starts at (x, y). False if a tile fell outside the grid. */
function writeRow(writer: GridWriter, x: number, y: number, row: Uint32Array): boolean {
  const first = Math.max(0, -x)
  const end = y >= 0 && y < writer.height ? Math.min(row.length, writer.width - x) : 0
  for (let start = first; start < end;) {
    const stop = Math.min(end, start + CHUNK_SIZE - ((x + start) & CHUNK_MASK))
    if (holdsTile(row, start, stop))
      copyCells(row, start, stop, writer.ownChunk(x + start, y), indexInChunk(x + start, y))
    start = stop
  }
  return !holdsTile(row, 0, Math.min(first, row.length)) && !holdsTile(row, Math.max(0, end), row.length)
}

/** The cells are written afresh, so nothing that says how they lay may be kept as a spelling. */
function forgetStorage(file: TiledFile, layer: Element, area: Rect): void {
  const { attributes } = layer
  for (const name of ['x', 'y']) if (Number(attributes.get(name))) attributes.delete(name)
  for (const name of file.flag(file.root, 'infinite') ? [] : (['width', 'height'] as const)) {
    attributes.set(name, file.syntax === 'xml' ? `${area[name]}` : area[name])
  }
  for (const data of childrenOf(layer, 'data')) {
    data.children = data.children.filter(({ tag }) => !['chunk', 'tile', TEXT].includes(tag))
    data.attributes.delete(TEXT)
  }
}

export async function readCells(
  layer: Element,
  { file, host, gids, area }: CellSource,
): Promise<{ cells: CellGrid; facts: Facts }> {
  const data = childOf(layer, 'data')
  const encoding = encodingOf(file, data)
  const writer = new GridWriter(emptyGrid(area))
  const packed = new Map<string, Uint8Array>()
  for (const block of blocksOf(file, layer)) {
    const fingerprint = new Fingerprint()
    const bytes = await readRows({ ...block, file, encoding }, host, (row, y) => {
      if (isCompressed(encoding)) fingerprint.add(row)
      const wrong = gids.numbersToCells(row)
      if (wrong >= 0) {
        const cause = `cell ${block.x + wrong}, ${block.y + y} has the tile ${withoutFlips(row[wrong]!)}, which is in no tileset`
        file.fail(block.holder, cause)
      }
      if (writeRow(writer, block.x - area.x, block.y + y - area.y, row)) return
      file.warn(`the layer "${file.text(layer, 'name')}" has tiles outside the map, which saving will drop`)
    })
    if (bytes) packed.set(fingerprint.toString(), bytes)
  }
  forgetStorage(file, layer, area)
  const cells = writer.finish()
  return { cells, facts: { encoding, $cache: rememberPacked(cells, packed) } }
}
