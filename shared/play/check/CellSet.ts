const SLOT_BITS = 13

/** Collects cell numbers far faster than a Set does, at the price of a rare repeat in its list. */
export class CellSet {
  private readonly slots = new Int32Array(1 << SLOT_BITS).fill(-1)
  private cells: number[] = []

  add(cell: number): void {
    const slot = slotOf(cell)
    if (this.slots[slot] === cell) return
    this.slots[slot] = cell
    this.cells.push(cell)
  }

  /** Gives the cells, and starts again empty. */
  take(): number[] {
    const cells = this.cells.slice()
    for (const cell of cells) this.slots[slotOf(cell)] = -1
    this.cells.length = 0
    return cells
  }
}

function slotOf(cell: number): number {
  return Math.imul(cell, 0x9e3779b1) >>> (32 - SLOT_BITS)
}
