import { toUint8Array } from 'js-base64'
import { InputError } from '../../../InputError'
import type { Size } from '../../../level/geometry'
import { formatCount } from '../../../level/limits'
import type { FormatHost } from '../../format'
import { childrenOf, TEXT, type Element } from '../document/element'
import type { TiledFile } from '../document/TiledFile'
import { decompress } from './compression'
import { isCompressed, type Encoding } from './encoding'
import { GidScanner } from './GidScanner'

export interface StoredCells extends Size {
  readonly file: TiledFile
  /** A `data` or a `chunk`. */
  readonly holder: Element
  readonly encoding: Encoding
}

/** The row may be changed, but not held on to. */
type Visit = (gids: Uint32Array, y: number) => void

function failCount({ file, holder, width, height }: StoredCells, count: number, linesOn?: number): never {
  const needed = formatCount(width * height)
  const found = count > width * height ? 'more' : `only ${formatCount(Math.floor(count))}`
  return file.fail(
    holder,
    `${width} × ${height} cells need ${needed} tile numbers, but there are ${found}`,
    linesOn,
  )
}

/** Cells that went through the XML parser, because of a comment or an unusual spelling among them. */
function parsedCells({ file, holder, encoding }: StoredCells): Uint8Array | Uint32Array {
  if (encoding !== 'xml') return new TextEncoder().encode(file.text(holder, TEXT))
  return Uint32Array.from(childrenOf(holder, 'tile'), (tile) => file.whole(tile, 'gid', [0, 0xffffffff], 0))
}

function decodeBase64({ file, holder }: StoredCells, text: Uint8Array): Uint8Array {
  try {
    return toUint8Array(new TextDecoder().decode(text))
  } catch {
    return file.fail(holder, "the cells aren't valid base64")
  }
}

function scanRows(stored: StoredCells, scanner: GidScanner, visit: Visit): void {
  const { file, holder, width, height } = stored
  const row = new Uint32Array(width)
  for (let y = 0; y < height; y++) {
    const count = scanner.fill(row)
    if (count === width) visit(row, y)
    else if (scanner.atEnd) failCount(stored, y * width + count, scanner.lines)
    else file.fail(holder, `cell ${count}, ${y} should be a tile number, from 0 to 4294967295`, scanner.lines)
  }
  if (!scanner.atEnd) failCount(stored, Infinity, scanner.lines)
}

/** Stops at the first byte too many, so that a compression bomb costs nothing. */
async function assembleRows(
  stored: StoredCells,
  pieces: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  visit: Visit,
): Promise<void> {
  const row = new Uint32Array(stored.width)
  const rowBytes = new Uint8Array(row.buffer)
  let [y, filled] = [0, 0]
  for await (const piece of pieces) {
    for (let at = 0; at < piece.length;) {
      if (y === stored.height) failCount(stored, Infinity)
      const part = piece.subarray(at, at + rowBytes.length - filled)
      rowBytes.set(part, filled)
      at += part.length
      filled = (filled + part.length) % rowBytes.length
      if (filled === 0) visit(row, y++)
    }
  }
  if (y < stored.height) failCount(stored, y * stored.width + filled / 4)
}

/** Visits each row of gids. Gives the compressed bytes, if the cells were compressed. */
export async function readRows(
  stored: StoredCells,
  host: FormatHost,
  visit: Visit,
): Promise<Uint8Array | void> {
  const { file, holder, encoding, width, height } = stored
  const cells = holder.cells ?? parsedCells(stored)
  if (cells instanceof Uint32Array) {
    if (cells.length !== width * height) failCount(stored, cells.length)
    for (let y = 0; y < height; y++) visit(cells.subarray(y * width, (y + 1) * width), y)
    return
  }
  if (encoding === 'csv' || encoding === 'xml')
    return scanRows(stored, new GidScanner(cells, encoding), visit)
  const bytes = decodeBase64(stored, cells)
  if (!isCompressed(encoding)) return assembleRows(stored, [bytes], visit)
  try {
    await assembleRows(stored, decompress(encoding, bytes, width * height * 4, host), visit)
  } catch (error) {
    if (error instanceof InputError) throw error
    file.fail(holder, `the cells' ${encoding} data is damaged`)
  }
  return bytes
}
