import { fromUint8Array } from 'js-base64'
import { joinBytes } from '../../../joinBytes'
import { getCell, readRow } from '../../../level/cellGrid'
import type { Rect } from '../../../level/geometry'
import type { TileLayer } from '../../../level/layer'
import type { Level } from '../../../level/level'
import type { FormatHost } from '../../format'
import { element, unless, type Attributes, type Block, type Element, type Syntax } from '../document/element'
import { factsOf } from '../facts'
import { Fingerprint } from '../Fingerprint'
import { occupiedBlocks, tiledBounds } from '../infinite'
import { compress } from './compression'
import { isCompressed, type Encoding } from './encoding'
import { recallPacked } from './packedCells'

/** Base64 piece by piece, since a layer's text may be too large to be worth making one string of. */
async function* streamBase64(
  pieces: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncGenerator<string> {
  let rest = new Uint8Array(0)
  for await (const piece of pieces) {
    const bytes = rest.length > 0 ? joinBytes([rest, piece]) : piece
    const whole = bytes.length - (bytes.length % 3)
    rest = Uint8Array.from(bytes.subarray(whole))
    yield fromUint8Array(bytes.subarray(0, whole))
  }
  yield fromUint8Array(rest)
}

const PIECE_CELLS = 1 << 16

export interface CellTarget {
  readonly level: Level
  readonly host: FormatHost
  readonly syntax: Syntax
  /** Only what lies round the cells is wanted. */
  readonly isBeingRead?: boolean
  /** For layers that no file gave one. */
  readonly encoding: Encoding
  cellsToGids(this: void, row: Uint32Array): Uint32Array
}

/** `area` is in the level's cells, and may reach past its edges. */
function blockOf(layer: TileLayer, area: Rect, encoding: Encoding, { host, cellsToGids }: CellTarget): Block {
  const { width, height } = area
  const isWhole = area.x === 0 && area.y === 0 && width === layer.cells.width && height === layer.cells.height
  let row: Uint32Array | undefined
  const rowAt = (y: number): Uint32Array => {
    row ??= new Uint32Array(width)
    if (isWhole) readRow(layer.cells, y, row)
    else for (let x = 0; x < width; x++) row[x] = getCell(layer.cells, area.x + x, area.y + y)
    return cellsToGids(row)
  }
  function* bytes(): Generator<Uint8Array> {
    const rowsInPiece = Math.ceil(PIECE_CELLS / width)
    for (let top = 0; top < height; top += rowsInPiece) {
      const piece = new Uint32Array(Math.min(rowsInPiece, height - top) * width)
      for (let at = 0; at < piece.length; at += width) piece.set(rowAt(top + at / width), at)
      yield new Uint8Array(piece.buffer)
    }
  }
  const fingerprint = (): string => {
    const print = new Fingerprint()
    for (let y = 0; y < height; y++) print.add(rowAt(y))
    return print.toString()
  }
  async function* base64(): AsyncGenerator<string> {
    if (!isCompressed(encoding)) return yield* streamBase64(bytes())
    const asRead = recallPacked(layer, fingerprint)
    yield* asRead ? [asRead] : streamBase64(compress(encoding, bytes(), host))
  }
  return {
    width,
    height,
    encoding: encoding === 'xml' || encoding === 'csv' ? encoding : 'base64',
    rowAt,
    base64,
  }
}

/** A tile layer's `data`, and the attributes that give its extent. */
export function describeCells(layer: TileLayer, target: CellTarget): { extent: Attributes; data: Element } {
  const { level, syntax } = target
  const { width, height, origin } = level
  const wanted = factsOf(layer).encoding ?? target.encoding
  const encoding = wanted === 'xml' && syntax === 'json' ? 'csv' : wanted
  const data = element(
    'data',
    isCompressed(encoding)
      ? { encoding: 'base64', compression: encoding }
      : { encoding: unless('xml', encoding) },
  )
  const { infinite } = factsOf(level)
  if (!infinite) {
    data.block = blockOf(layer, { x: 0, y: 0, width, height }, encoding, target)
    return { extent: { width, height }, data }
  }
  const chunkSize = { width: infinite.chunkWidth, height: infinite.chunkHeight }
  const chunks = target.isBeingRead ? [] : occupiedBlocks(layer.cells, origin, chunkSize)
  data.children = chunks.map((chunk) => ({
    ...element('chunk', { ...chunk }),
    block: blockOf(layer, { ...chunk, x: chunk.x - origin.x, y: chunk.y - origin.y }, encoding, target),
  }))
  if (syntax === 'xml') return { extent: { width: infinite.width, height: infinite.height }, data }
  const { x = 0, y = 0, ...size } = tiledBounds([layer.cells], origin) ?? { width: 0, height: 0 }
  return { extent: { ...size, startx: x, starty: y }, data }
}
