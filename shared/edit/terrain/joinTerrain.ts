import {
  CHUNK_AREA,
  CHUNK_MASK,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  getCell,
  type CellGrid,
  type Chunk,
} from '../../level/cellGrid'
import type { Point } from '../../level/geometry'
import { GridWriter } from '../../level/GridWriter'
import type { Level } from '../../level/level'
import type { Job } from '../job'
import { chunkAt, visitChunks } from '../mask'
import { cellsAround, SHARERS } from './cellsAround'
import { CELLS_PER_PAUSE, fitNeighbours } from './fitNeighbours'
import { openEndedSets, type WangTiles } from './WangTiles'

const STEPS_IN_CHUNK = [-1, 1, ...[-1, 0, 1].flatMap((x) => [x - CHUNK_SIZE, x + CHUNK_SIZE])]

/** Marks the cells of a chunk that now hold a tile of the set that they didn't before. */
function arrivals(set: WangTiles, was: Chunk | null | undefined, now: Chunk): Uint8Array {
  const marks = new Uint8Array(CHUNK_AREA)
  for (let i = 0; i < CHUNK_AREA; i++) if (now[i] !== was?.[i] && set.wangIdOf(now[i]!)) marks[i] = 1
  return marks
}

/** Spares most cells of a large block the full search for their neighbours. */
function isInland(marks: Uint8Array, i: number): boolean {
  if ((i & CHUNK_MASK) === 0 || (i & CHUNK_MASK) === CHUNK_MASK) return false
  for (const step of STEPS_IN_CHUNK) if (!marks[i + step]) return false
  return true
}

function* joinSet(level: Level, before: CellGrid, after: CellGrid, set: WangTiles): Job<CellGrid> {
  const idAt = ({ x, y }: Point): ReturnType<WangTiles['wangIdOf']> => set.wangIdOf(getCell(after, x, y))
  const has = (x: number, y: number): boolean =>
    getCell(after, x, y) !== getCell(before, x, y) && idAt({ x, y }) !== null
  const rim: Point[] = []
  yield* visitChunks(after, (now, left, top) => {
    const was = chunkAt(before, left, top)
    if (was === now) return
    const marks = arrivals(set, was, now)
    for (let i = 0; i < CHUNK_AREA; i++) {
      if (!marks[i] || (level.layout.kind !== 'staggered' && isInland(marks, i))) continue
      const cell = { x: left + (i & CHUNK_MASK), y: top + (i >> CHUNK_SHIFT) }
      if (cellsAround(level, cell).some((other) => !other || !has(other.x, other.y))) rim.push(cell)
    }
  })

  const grid = new GridWriter(after)
  let grows = false
  for (const [i, cell] of rim.entries()) {
    if (i % CELLS_PER_PAUSE === 0) yield 1
    const own = idAt(cell)!
    const colour = set.mainColourOf(own)
    if (set.backdropOf(colour) !== 0) continue
    if (set.spreads(colour)) {
      grows = true
      continue
    }
    const around = cellsAround(level, cell)
    const cameAlong = around.map((other) => other && has(other.x, other.y))
    const joins = around.map((other) => other && idAt(other)).map((id) => id && set.shows(id, colour))
    const wanted = own.map((was, place) => {
      const sharers = SHARERS[place]!
      if (!set.places.includes(place) || sharers.every(([direction]) => cameAlong[direction])) return was
      return sharers.every(([direction]) => joins[direction]) ? colour : 0
    })
    if (String(wanted) !== String(own))
      grid.set(cell.x, cell.y, set.fitting(wanted, 0, colour)(cell.x, cell.y))
  }
  yield* fitNeighbours(level, grid, set, { rim, has, grows })
  return grid.finish()
}

/** Fits the terrain tiles that an edit put down to those around them. Among themselves they stay as they came. */
export function* joinTerrain(level: Level, before: CellGrid, after: CellGrid): Job<CellGrid> {
  let grid = after
  for (const set of openEndedSets(level.tilesets)) grid = yield* joinSet(level, before, grid, set)
  return grid
}
