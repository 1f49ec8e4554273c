import { blobIndexOf, JOIN_STEPS } from './blobTiles'
import { BUILT_IN_SLOT, materialOf, VARIANT_COUNT, type Material } from './builtInTiles'
import { makeCell, type Cell } from './cell'
import { forEachCell, type CellGrid } from './cellGrid'
import { modulo } from './geometry'
import { GridWriter } from './GridWriter'

/** A well-mixed unsigned number for a position, so that variation is the same each time. */
export function hashPosition(x: number, y: number): number {
  let hash = Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x7feb352d)
  hash = Math.imul(hash ^ (hash >>> 16), 0x846ca68b)
  return (hash ^ (hash >>> 15)) >>> 0
}

const VARIANT_ODDS = 12

/** Mostly the plain tile: a crack or a tuft looks best when it is rare. */
export function variantAt(x: number, y: number): number {
  const roll = hashPosition(x, y) % VARIANT_ODDS
  return roll < VARIANT_COUNT ? roll : 0
}

/** The tile of a built-in material that suits cell (x, y) and its neighbours. */
export function dressedCell(material: Material, grid: GridWriter, x: number, y: number, wrap: boolean): Cell {
  if (material.kind === 'single') return makeCell(BUILT_IN_SLOT, material.tileId)
  if (material.kind === 'varied') return makeCell(BUILT_IN_SLOT, material.tileId + variantAt(x, y))
  let mask = 0
  for (let bit = 0; bit < JOIN_STEPS.length; bit++) {
    const step = JOIN_STEPS[bit]!
    const column = wrap ? modulo(x + step[0], grid.width) : x + step[0]
    if (materialOf(grid.get(column, y + step[1])) === material) mask |= 1 << bit
  }
  return makeCell(BUILT_IN_SLOT, material.tileId + blobIndexOf(mask))
}

/** Gives every built-in cell its variant or joined shape, as painting would have. */
export function dressCells(grid: CellGrid, wrap: boolean): CellGrid {
  const writer = new GridWriter(grid)
  forEachCell(grid, (cell, x, y) => {
    const material = materialOf(cell)
    if (material && material.kind !== 'single') writer.set(x, y, dressedCell(material, writer, x, y, wrap))
  })
  return writer.finish()
}
