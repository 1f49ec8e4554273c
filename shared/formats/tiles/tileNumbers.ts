/**
 * Files for other programs number tiles in one run: a tileset's `firstId` (Tiled's firstgid) plus the
 * tile's index in the sheet as it is now, with the flip bits on top.
 */
import { makeCell, MAX_SLOT, MAX_TILE_ID, slotOf, tileIdOf, withoutFlips, type Cell } from '../../level/cell'
import type { Level } from '../../level/level'
import { tileIndexOf } from '../../level/sheetIds'
import type { Tileset } from '../../level/tileset'
import { highestUsedTileIds } from '../../level/usedTiles'

export interface NumberedTileset {
  readonly tileset: Tileset
  readonly firstId: number
}

export interface TileNumbering {
  readonly tilesets: readonly NumberedTileset[]
  numberOf(this: void, cell: Cell): number
  /** Converts in place, and gives the row back. */
  cellsToNumbers(this: void, row: Uint32Array): Uint32Array
}

/** The highest tile id that is in use or described. */
function highestIdOf(tileset: Tileset, highestUsed: number): number {
  return Math.max(highestUsed, Number(Object.keys(tileset.tiles).at(-1) ?? -1))
}

/** With no test for empty cells, whose shift is 0: a branch on every cell costs more than the sum. */
function shiftCells(row: Uint32Array, shifts: Int32Array): Uint32Array {
  for (let i = 0; i < row.length; i++) row[i] = row[i]! + shifts[slotOf(row[i]!)]!
  return row
}

/**
 * Numbers `tilesets` in order, leaving room for every tile in use, even past the end of its sheet. A
 * tileset keeps its `wantedFirstId` unless those before it need that room.
 */
export function numberTiles(
  level: Level,
  tilesets = level.tilesets,
  wantedFirstId?: (tileset: Tileset) => number | undefined,
): TileNumbering {
  const highestUsed = highestUsedTileIds(level)
  const firstIds = new Uint32Array(MAX_SLOT + 1)
  const shifts = new Int32Array(MAX_SLOT + 1)
  const reordered: (Uint32Array | undefined)[] = []
  let free = 1
  const numbered = tilesets.map((tileset) => {
    const { slot, sheet } = tileset
    const firstId = Math.max(free, wantedFirstId?.(tileset) ?? 0)
    const idCount = highestIdOf(tileset, highestUsed[slot]!) + 1
    const indices = sheet?.idSizes && new Uint32Array(idCount).map((_, id) => tileIndexOf(tileset, id))
    const needed = indices ? indices.reduce((count, index) => Math.max(count, index + 1), 0) : idCount
    free = firstId + Math.max(1, needed, sheet ? sheet.columns * sheet.rows : 0)
    firstIds[slot] = firstId
    shifts[slot] = firstId - makeCell(slot, 0)
    reordered[slot] = indices
    return { tileset, firstId }
  })
  const numberOf = (cell: Cell): number => {
    const slot = slotOf(cell)
    if (firstIds[slot] === 0) return 0
    const indices = reordered[slot]
    return (
      ((cell & 0xf0000000) | (firstIds[slot]! + (indices ? indices[tileIdOf(cell)]! : tileIdOf(cell)))) >>> 0
    )
  }
  const isShift = highestUsed.every((id, slot) => id < 0 || (firstIds[slot] !== 0 && !reordered[slot]))
  return {
    tilesets: numbered,
    numberOf,
    cellsToNumbers(row) {
      if (isShift) return shiftCells(row, shifts)
      for (let i = 0; i < row.length; i++) if (row[i] !== 0) row[i] = numberOf(row[i]!)
      return row
    },
  }
}

export interface NumberReader {
  /** -1 if no tileset has that number. */
  cellOf(this: void, number: number): Cell
  /** Converts in place. Gives the position of the first number that no tileset has, or -1 if all is well. */
  numbersToCells(this: void, row: Uint32Array): number
}

const REMEMBERED_NUMBERS = 1 << 16

/** Reads a file's tile numbers as cells. A tile's index becomes its id. Those below `mostRemembered` are looked up once. */
export function numberReader(
  ranges: readonly { firstId: number; slot: number }[],
  mostRemembered = REMEMBERED_NUMBERS,
): NumberReader {
  const descending = ranges.toSorted((a, b) => b.firstId - a.firstId)
  const remembered = new Int32Array(mostRemembered).fill(-1, 1)
  const search = (plain: number): Cell => {
    const range = descending.find(({ firstId }) => firstId <= plain)
    return range && plain - range.firstId <= MAX_TILE_ID ? makeCell(range.slot, plain - range.firstId) : -1
  }
  const cellOf = (number: number): Cell => {
    const plain = withoutFlips(number)
    if (plain === 0) return 0
    if (remembered[plain] === -1) remembered[plain] = search(plain)
    const cell = plain < mostRemembered ? remembered[plain]! : search(plain)
    return cell < 0 ? -1 : ((number & 0xf0000000) | cell) >>> 0
  }
  return {
    cellOf,
    numbersToCells(row) {
      for (let i = 0; i < row.length; i++) {
        const number = row[i]!
        let cell = number < mostRemembered ? remembered[number]! : -1
        if (cell < 0) cell = cellOf(number)
        if (cell < 0) return i
        row[i] = cell
      }
      return -1
    },
  }
}
