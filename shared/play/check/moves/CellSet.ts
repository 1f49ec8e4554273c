const SLOT_BITS = 13

/** Collects cell numbers far faster than a Set does, at the price of a rare repeat in its list. */
export class CellSet {
  /** By a cell's hash, its position in the list. A stale entry points at another cell, so none is cleared. */
  private readonly positions = new Int32Array(1 << SLOT_BITS)
  readonly cells: number[] = []

  /** Gives the cell's position in the list. */
  add(cell: number): number {
    const { cells, positions } = this
    const slot = Math.imul(cell, 0x9e3779b1) >>> (32 - SLOT_BITS)
    const at = positions[slot]!
    return at < cells.length && cells[at] === cell ? at : (positions[slot] = cells.push(cell) - 1)
  }

  /** Gives the cells, and starts again empty. */
  take(): number[] {
    return this.cells.splice(0)
  }
}
