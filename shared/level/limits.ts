import type { Size } from './geometry'

export const LIMITS = {
  cellsPerSide: 16_384,
  cells: 2 ** 28,
  /** Under objects that have roles, each cell of which is listed. */
  coveredCells: 2 ** 24,
  layers: 1024,
  groupDepth: 64,
  imageSide: 16_384,
  fileBytes: 500_000_000,
} as const

export function formatCount(count: number): string {
  return count.toLocaleString('en-US')
}

/**
 * Why a level of this size can't exist, or `null` if it can. Ask before allocating it. An infinite
 * map gives the cells that each layer has `stored`, which are only counted if its whole area is too much.
 */
export function sizeProblem(
  { width, height }: Size,
  tileLayerCount: number,
  stored?: Iterable<number>,
): string | null {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1)) {
    return `the size ${width} × ${height} needs whole numbers of at least 1`
  }
  if (Math.max(width, height) > LIMITS.cellsPerSide) {
    return `the size ${width} × ${height} is over the limit of ${formatCount(LIMITS.cellsPerSide)} cells a side`
  }
  if (width * height * tileLayerCount <= LIMITS.cells) return null
  const overTheLimit = `over the limit of ${formatCount(LIMITS.cells)} cells`
  if (!stored) return `${tileLayerCount} layers of ${width} × ${height} are ${overTheLimit}`
  let total = 0
  for (const cells of stored) {
    if ((total += cells) > LIMITS.cells) return `the painted parts of the layers are ${overTheLimit}`
  }
  return null
}
