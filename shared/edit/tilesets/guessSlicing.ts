import type { Bitmap } from '../../draw/bitmap'
import type { Size } from '../../level/geometry'
import { slicingProblem, type Slicing } from './sheets'

const COMMON_SIZES = [8, 10, 12, 16, 18, 20, 24, 32, 40, 48, 64, 70, 96, 128, 256]
/** As sheets are commonly packed. */
const COMMON_GAPS = [
  { margin: 0, spacing: 1 },
  { margin: 1, spacing: 1 },
  { margin: 1, spacing: 2 },
  { margin: 0, spacing: 2 },
  { margin: 2, spacing: 2 },
]
/** Enough of a large image to show its grid. */
const SAMPLED_SIDE = 1024
/** Below this score, a grid could be chance. */
const CLEAR_GRID = 2

/** Sprites may touch across their borders this much, as a share of what is usual in the image. */
const SLIGHT_TOUCH = 0.3

/** Measures of each column, or of each row. */
interface Lines {
  /** How much it differs from the line before. */
  readonly across: Float64Array
  /** How much it changes along its length. */
  readonly along: Float64Array
  /** At how many pixels both it and the line before are painted. */
  readonly touching: Float64Array
}

function difference(a: number, b: number): number {
  let sum = 0
  for (let shift = 0; shift < 32; shift += 8) sum += Math.abs(((a >>> shift) & 255) - ((b >>> shift) & 255))
  return sum
}

function measureLines({ width, height, pixels }: Bitmap): Lines[] {
  const [columns, rows] = [width, height].map((side) => ({
    across: new Float64Array(Math.min(side, SAMPLED_SIDE)),
    along: new Float64Array(Math.min(side, SAMPLED_SIDE)),
    touching: new Float64Array(Math.min(side, SAMPLED_SIDE)),
  })) as [Lines, Lines]
  for (let y = 1; y < rows.across.length; y++) {
    for (let x = 1; x < columns.across.length; x++) {
      const at = y * width + x
      const fromLeft = difference(pixels[at]!, pixels[at - 1]!)
      const fromAbove = difference(pixels[at]!, pixels[at - width]!)
      columns.across[x]! += fromLeft
      columns.along[x]! += fromAbove
      rows.across[y]! += fromAbove
      rows.along[y]! += fromLeft
      if (pixels[at] && pixels[at - 1]) columns.touching[x]!++
      if (pixels[at] && pixels[at - width]) rows.touching[y]!++
    }
  }
  return [columns, rows]
}

function everyNth(values: Float64Array, first: number, step: number): number[] {
  return Array.from(values).filter((_, i) => i >= first && (i - first) % step === 0)
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length)
}

/** How surely the picture changes more at these lines than elsewhere. More lines are more evidence. */
function gridScore(axes: readonly Lines[], first: number, step: number): number {
  const ratios = axes.flatMap(({ across }) => {
    const usual = mean([...across]) || 1
    return everyNth(across, first, step).map((change) => change / usual)
  })
  return (mean(ratios) - 1) * Math.sqrt(ratios.length)
}

/** Between spaced tiles lies either a line of one colour, or each tile's edge drawn a second time. */
function hasGutters(
  axes: readonly Lines[],
  { tileWidth: size, margin, spacing }: Slicing,
  scoreToMatch: number,
): boolean {
  const isFlat = (measure: keyof Lines): boolean => {
    const atGutters = axes.flatMap((lines) => everyNth(lines[measure], margin + size, size + spacing))
    return atGutters.length > 1 && atGutters.every((change) => change === 0)
  }
  if (isFlat('along')) return !isFlat('across')
  return spacing === 2 && isFlat('across') && gridScore(axes, margin + size + 1, size + 2) >= scoreToMatch
}

/** Sprites on a clear background show no contrast at their borders, but nor do they cross them. */
function partsSprites(axes: readonly Lines[], size: number): boolean {
  return axes.every(
    ({ touching }) =>
      touching.length > size && mean(everyNth(touching, size, size)) < SLIGHT_TOUCH * mean([...touching]),
  )
}

function plainTiles(tileWidth: number, tileHeight = tileWidth): Slicing {
  return { tileWidth, tileHeight, margin: 0, spacing: 0 }
}

/** Where the tile grid most likely lies, going by the image's gutters, its file name and its contrast. */
export function guessSlicing(image: Bitmap, fileName: string, cell: Size): Slicing {
  const axes = measureLines(image)
  const usable = (slicing: Slicing): boolean => slicingProblem(image, slicing) === null
  const spare = (side: number, size: number, { margin, spacing }: Slicing): number =>
    (side - margin + spacing) % (size + spacing)
  const fills = (slicing: Slicing): boolean =>
    usable(slicing) &&
    spare(image.width, slicing.tileWidth, slicing) <= slicing.spacing &&
    spare(image.height, slicing.tileHeight, slicing) <= slicing.spacing

  const [best] = COMMON_SIZES.filter((size) => image.width % size === 0 && usable(plainTiles(size)))
    .map((size) => ({ size, score: gridScore(axes, size, size) }))
    .sort((a, b) => b.score - a.score)

  // In art of flat colours most lines repeat the one before, so that alone proves no gutter.
  const scoreToMatch = Math.max(CLEAR_GRID, best?.score ?? 0)
  const spaced = COMMON_SIZES.flatMap((size) => COMMON_GAPS.map((gaps) => ({ ...plainTiles(size), ...gaps })))
  const byGutters = spaced.find((slicing) => fills(slicing) && hasGutters(axes, slicing, scoreToMatch))
  if (byGutters) return byGutters

  const [, namedWidth, namedHeight] = /(\d+)x(\d+)/i.exec(fileName) ?? []
  const byName = plainTiles(Number(namedWidth), Number(namedHeight))
  // Smaller numbers count tiles, and the image's own size says nothing of them.
  const namesImage = byName.tileWidth === image.width && byName.tileHeight === image.height
  if (byName.tileWidth >= COMMON_SIZES[0]! && !namesImage && fills(byName)) return byName

  const bySprites = COMMON_SIZES.find((size) => partsSprites(axes, size))
  if (bySprites) return plainTiles(bySprites)

  if (best && best.score > CLEAR_GRID) return plainTiles(best.size)

  const usual = [plainTiles(cell.width, cell.height), plainTiles(32), plainTiles(16)]
  return usual.find(fills) ?? usual.find(usable) ?? plainTiles(image.width, image.height)
}
