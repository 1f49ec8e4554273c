import { neighbourSteps, type Topology } from '../../level/neighbours'

const CELLS_BETWEEN_PAUSES = 1 << 16

export interface Spreading {
  /** The indices of the cells to start from. */
  readonly seeds: readonly number[]
  /** Gains a 1 for each cell that is reached. Those that have one already aren't entered. */
  readonly reached: Uint8Array
  /** Asked about neighbours, and may differ each way. */
  passes(this: void, from: number, to: number): boolean
}

/** Floods cell by cell, nearest first. Pauses now and then on a large level. */
export function* spread(level: Topology, { seeds, reached, passes }: Spreading): Generator<void, Uint8Array> {
  const { width, height, wrap } = level
  function widen(front: readonly number[]): number[] {
    const next: number[] = []
    for (const from of front) {
      const y = Math.floor(from / width)
      const x = from - y * width
      for (const step of neighbourSteps(level, x, y)) {
        const row = y + step.y
        const column = wrap ? (x + step.x + width) % width : x + step.x
        const to = row * width + column
        if (row < 0 || row >= height || column < 0 || column >= width) continue
        if (reached[to] || !passes(from, to)) continue
        reached[to] = 1
        next.push(to)
      }
    }
    return next
  }
  for (const seed of seeds) reached[seed] = 1
  for (let front = seeds, count = 0; front.length > 0; front = widen(front)) {
    count += front.length
    if (count < CELLS_BETWEEN_PAUSES) continue
    count = 0
    yield
  }
  return reached
}
