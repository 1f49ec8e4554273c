/**
 * A cell that holds more than one plain tile has slot 0, and its id counts from 1 into the level's `stacks`. So
 * it is still one number, which moves, is undone and is recovered like any other.
 */
import { InputError } from '../InputError'
import {
  FLIP_DIAGONAL,
  FLIP_HORIZONTAL,
  FLIP_VERTICAL,
  flipsOf,
  MAX_TILE_ID,
  slotOf,
  tileIdOf,
  type Cell,
} from './cell'
import type { Level } from './level'
import { formatCount } from './limits'

export interface StackedTile {
  /** With its flips. Never a stack itself. */
  readonly cell: Cell
  /** How far it lies off its cell, in the level's pixels. */
  readonly x: number
  readonly y: number
  readonly alpha: number
  /** The id of the rule that made it; 0 if it was painted. */
  readonly rule: number
}

/** Bottom first. */
export type Stack = readonly StackedTile[]

export type Stacks = Pick<Level, 'stacks'>

const NONE: readonly Stack[] = Object.freeze([])

export function isStack(cell: Cell): boolean {
  return slotOf(cell) === 0 && cell !== 0
}

export function paintedTile(cell: Cell): StackedTile {
  return { cell, x: 0, y: 0, alpha: 1, rule: 0 }
}

function isPlainTile({ x, y, alpha, rule }: StackedTile): boolean {
  return x === 0 && y === 0 && alpha === 1 && rule === 0
}

/** As in Tiled, the axes are swapped first and mirrored afterwards. */
function flipped(tile: StackedTile, flips: number): StackedTile {
  let { cell, x, y } = tile
  if (flips & FLIP_DIAGONAL) {
    const mirroredOneWay = !(cell & FLIP_HORIZONTAL) !== !(cell & FLIP_VERTICAL)
    cell ^= FLIP_DIAGONAL | (mirroredOneWay ? FLIP_HORIZONTAL | FLIP_VERTICAL : 0)
    ;[x, y] = [y, x]
  }
  return {
    ...tile,
    cell: (cell ^ (flips & ~FLIP_DIAGONAL)) >>> 0,
    x: flips & FLIP_HORIZONTAL ? 0 - x : x,
    y: flips & FLIP_VERTICAL ? 0 - y : y,
  }
}

/** The tiles of any cell, bottom first. A stack's own flips turn it as a whole. */
export function tilesIn({ stacks }: Stacks, cell: Cell): Stack {
  if (!isStack(cell)) return cell ? [paintedTile(cell)] : []
  const stack = stacks?.[tileIdOf(cell) - 1] ?? []
  const flips = flipsOf(cell)
  return flips ? stack.map((tile) => flipped(tile, flips)) : stack
}

/** The cell itself, unless it is a stack. */
export function topTileOf(level: Stacks, cell: Cell): Cell {
  return isStack(cell) ? (tilesIn(level, cell).at(-1)?.cell ?? 0) : cell
}

/** Whether every number that both levels know names the same stack in each. */
export function agreeOnStacks({ stacks: a = NONE }: Stacks, { stacks: b = NONE }: Stacks): boolean {
  if (a === b || (pools.has(a) && pools.get(a) === pools.get(b))) return true
  const shared = Math.min(a.length, b.length)
  for (let i = 0; i < shared; i++) if (a[i] !== b[i]) return false
  return true
}

/** All the stacks that edits have added to one list, so that no two drafts or undo steps reuse a number. */
interface Pool {
  readonly stacks: Stack[]
  readonly cells: Map<string, Cell>
}

const pools = new WeakMap<readonly Stack[], Pool>()

function keyOf(stack: Stack): string {
  let key = ''
  for (const { cell, x, y, alpha, rule } of stack) key += `${cell} ${x} ${y} ${alpha} ${rule};`
  return key
}

function poolOf(stacks: readonly Stack[]): Pool {
  const pool = pools.get(stacks) ?? {
    stacks: [...stacks],
    cells: new Map(stacks.map((stack, i) => [keyOf(stack), i + 1])),
  }
  if (stacks.length > 0) pools.set(stacks, pool)
  return pool
}

export class TooManyStacks extends InputError {
  constructor() {
    super(`A level holds at most ${formatCount(MAX_TILE_ID)} different stacks of tiles.`)
  }
}

/** Gives stacks their numbers in a level. Equal stacks get the same one. */
export class StackWriter {
  readonly #base: readonly Stack[]
  #pool: Pool | undefined
  #highest = 0

  constructor({ stacks = NONE }: Stacks) {
    this.#base = stacks
  }

  /** One plain tile is its own cell, and no tiles are the empty one. */
  cellOf(stack: Stack): Cell {
    if (stack.length === 0) return 0
    if (stack.length === 1 && isPlainTile(stack[0]!)) return stack[0]!.cell
    const { stacks, cells } = (this.#pool ??= poolOf(this.#base))
    const key = keyOf(stack)
    let cell = cells.get(key)
    if (cell === undefined) {
      if (stacks.length >= MAX_TILE_ID) throw new TooManyStacks()
      cells.set(key, (cell = stacks.push(stack)))
    }
    this.#highest = Math.max(this.#highest, cell)
    return cell
  }

  tilesIn(cell: Cell): Stack {
    return tilesIn({ stacks: this.#pool?.stacks ?? this.#base }, cell)
  }

  /** The level with the stacks that were numbered. The list is frozen so that immer never walks it. */
  finish<L extends Stacks>(level: L): L {
    if (!this.#pool || this.#highest <= this.#base.length) return level
    const stacks = Object.freeze(this.#pool.stacks.slice(0, this.#highest))
    pools.set(stacks, this.#pool)
    return { ...level, stacks }
  }
}
