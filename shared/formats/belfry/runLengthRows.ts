/**
 * A row is runs with a space between: `.` for empty cells, or a tile id with its flips as letters, and
 * `*count` for more than one. `slot:` names the tileset of that run and those after it; every row starts
 * in the built-in one, so that it stands alone in a diff. Slot 0 names the level's stacks. Empty cells
 * at the end are left out.
 */
import { InputError } from '../../InputError'
import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import { makeCell, MAX_SLOT, MAX_TILE_ID, slotOf, tileIdOf, type Cell } from '../../level/cell'
import { CHUNK_SHIFT, emptyGrid, readRow, type CellGrid } from '../../level/cellGrid'
import type { Rect, Size } from '../../level/geometry'
import { GridWriter } from '../../level/GridWriter'
import { LIMITS } from '../../level/limits'
import { putDecimal } from '../bytes/decimalRows'
import { rowPieces } from '../bytes/rowPieces'

/** From the highest bit down: horizontal, vertical, diagonal, and the hexagon's 120° rotation. */
const FLIP_LETTERS = 'hvdr'
const LONGEST_RUN = '1023:262143hvdr '.length
const [SPACE, QUOTE, STAR, DOT, ZERO, COLON] = [0x20, 0x22, 0x2a, 0x2e, 0x30, 0x3a]

function putRuns(bytes: Uint8Array, start: number, row: Uint32Array): number {
  let end = row.length
  while (end > 0 && row[end - 1] === 0) end--
  let at = start
  let slot = BUILT_IN_SLOT
  bytes[at++] = QUOTE
  for (let x = 0; x < end;) {
    const first = x
    const cell = row[x++]!
    while (x < end && row[x] === cell) x++
    if (first > 0) bytes[at++] = SPACE
    if (cell === 0) bytes[at++] = DOT
    else {
      if (slotOf(cell) !== slot) {
        at = putDecimal(bytes, at, (slot = slotOf(cell)))
        bytes[at++] = COLON
      }
      at = putDecimal(bytes, at, tileIdOf(cell))
      for (let flips = cell >>> 28, bit = 0; flips !== 0; flips = (flips << 1) & 15, bit++) {
        if (flips & 8) bytes[at++] = FLIP_LETTERS.charCodeAt(bit)
      }
    }
    if (x - first > 1) {
      bytes[at++] = STAR
      at = putDecimal(bytes, at, x - first)
    }
  }
  bytes[at++] = QUOTE
  return at
}

/** Each row in quotes, with `between` from one to the next. */
export function gridToRows(grid: CellGrid, between: string): Iterable<Uint8Array> {
  const row = new Uint32Array(grid.width)
  const room = grid.width * LONGEST_RUN + 2
  const rowAt = (y: number): Uint32Array =>
    grid.bands[y >> CHUNK_SHIFT]!.some(Boolean) ? readRow(grid, y, row) : row.subarray(0, 0)
  return rowPieces(grid.height, room, between, (bytes, at, y) => putRuns(bytes, at, rowAt(y)))
}

/** Fills `row`, and gives how many cells the text holds, or -1 − the position of a run that makes no sense. */
function readRuns(text: string, row: Uint32Array): number {
  let [at, x, slot] = [0, 0, BUILT_IN_SLOT]
  /** -1 if there are no digits here. */
  const readNumber = (): number => {
    let value = -1
    for (; at < text.length; at++) {
      const digit = text.charCodeAt(at) - ZERO
      if (digit < 0 || digit > 9) break
      value = value < 0 ? digit : value * 10 + digit
    }
    return value
  }
  const skip = (code: number): boolean => at < text.length && text.charCodeAt(at) === code && ++at > 0
  while (at < text.length) {
    if (skip(SPACE)) continue
    const start = at
    let cell = 0
    if (!skip(DOT)) {
      let id = readNumber()
      if (skip(COLON)) {
        slot = id
        id = readNumber()
      }
      if (id < 0 || id > MAX_TILE_ID || slot < 0 || slot > MAX_SLOT || (slot === 0 && id === 0))
        return -1 - start
      let flips = 0
      if (at < text.length && text.charCodeAt(at) > COLON) {
        for (let bit = 0; bit < 4; bit++) if (skip(FLIP_LETTERS.charCodeAt(bit))) flips |= 1 << (31 - bit)
      }
      cell = makeCell(slot, id, flips)
    }
    const count = skip(STAR) ? readNumber() : 1
    if (count < 1 || (at < text.length && !skip(SPACE))) return -1 - start
    if (x + count > row.length) return x + count
    for (const end = x + count; x < end; x++) row[x] = cell
  }
  row.fill(0, x)
  return x
}

/** Where rows that haven't been checked yet would put tiles. */
export function* paintedRuns(rows: unknown): Generator<Rect> {
  for (const [y, text] of Array.isArray(rows) ? rows.entries() : []) {
    let x = 0
    for (const [run] of typeof text === 'string' ? text.matchAll(/[^ ]+/g) : []) {
      const width = Math.min(Number(/\*(\d+)$/.exec(run)?.[1] ?? 1), LIMITS.cellsPerSide)
      if (!run.startsWith('.')) yield { x, y, width, height: 1 }
      x += width
      if (x > LIMITS.cellsPerSide) break
    }
  }
}

/** `fill` sets a whole row from its text, and gives how many cells that holds. */
export function readRows(
  rows: readonly string[],
  size: Size,
  fill: (text: string, row: Uint32Array, y: number) => number,
): CellGrid {
  if (rows.length !== size.height)
    throw new InputError(`there are ${rows.length} rows, but the level is ${size.height} high`)
  const writer = new GridWriter(emptyGrid(size))
  const row = new Uint32Array(size.width)
  rows.forEach((text, y) => {
    const count = text === '' ? 0 : fill(text, row, y)
    if (count > size.width) throw new InputError(`row ${y} is longer than the level's ${size.width} cells`)
    if (count > 0) writer.setRow(y, row)
  })
  return writer.finish()
}

export function rowsToGrid(rows: readonly string[], size: Size): CellGrid {
  return readRows(rows, size, (text, row, y) => {
    const count = readRuns(text, row)
    if (count >= 0) return count
    const run = JSON.stringify(text.slice(-1 - count, 30 - count).split(' ')[0])
    throw new InputError(`row ${y} holds ${run}, which isn't a run of cells such as 64*3, 2:15h or .*8`)
  })
}

/** One cell in the same notation, for an object's tile. */
export function cellToText(cell: Cell): string {
  const bytes = new Uint8Array(LONGEST_RUN + 2)
  return String.fromCharCode(...bytes.subarray(1, putRuns(bytes, 0, Uint32Array.of(cell)) - 1))
}

export function textToCell(text: string): Cell {
  const row = new Uint32Array(1)
  const count = readRuns(text, row)
  if (count < 0 || count > 1) throw new InputError('this should be one tile, such as "38" or "2:15h"')
  return row[0]!
}
