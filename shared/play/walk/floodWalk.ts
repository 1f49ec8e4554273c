import type { Point } from '../../level/geometry'
import { cellInLevel, neighbourSteps } from '../../level/neighbours'
import { isWalkable } from '../../level/role'
import type { RoleMap } from '../RoleMap'

const CELLS_BETWEEN_PAUSES = 1 << 18

/** Marks with 1 every cell that can be walked to from a cell. Pauses now and then on a large level. */
export function* floodWalk({ rules, bits }: RoleMap, from: Point): Generator<void, Uint8Array> {
  const { width, height } = rules
  const reached = new Uint8Array(bits.length)
  // Only the evenness of a cell's column and row affects its steps.
  const offsets = [0, 1, 2, 3].map((parity) =>
    Int32Array.from(neighbourSteps(rules, parity & 1, parity >> 1), ({ x, y }) => y * width + x),
  )
  let stack = new Int32Array(1024)
  let size = 1
  stack[0] = from.y * width + from.x
  reached[stack[0]] = 1

  const visit = (index: number): void => {
    if (reached[index] || !isWalkable(bits[index]!)) return
    reached[index] = 1
    stack[size++] = index
  }
  const spread = (): void => {
    for (let count = 0; size > 0 && count < CELLS_BETWEEN_PAUSES; count++) {
      if (size + 8 > stack.length) {
        const grown = new Int32Array(2 * stack.length)
        grown.set(stack)
        stack = grown
      }
      const index = stack[--size]!
      const y = (index / width) | 0
      const x = index - y * width
      if (x > 0 && y > 0 && x < width - 1 && y < height - 1) {
        const steps = offsets[(x & 1) | ((y & 1) << 1)]!
        // Backwards, so that the first step, along the row, is the next one taken: memory is read in order.
        for (let i = steps.length - 1; i >= 0; i--) visit(index + steps[i]!)
        continue
      }
      for (const step of neighbourSteps(rules, x, y)) {
        const cell = cellInLevel(rules, { x: x + step.x, y: y + step.y })
        if (cell) visit(cell.y * width + cell.x)
      }
    }
  }
  for (spread(); size > 0; spread()) yield
  return reached
}
