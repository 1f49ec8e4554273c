import { slotOf, tileIdOf, withoutFlips, type Cell } from '../../level/cell'
import { CHUNK_AREA, CHUNK_SHIFT, CHUNK_SIZE, chunksAcross, type CellGrid } from '../../level/cellGrid'
import { modulo } from '../../level/geometry'
import { holdsStacks, landedChunks, landingReach, type LandedChunk } from '../../level/landedTiles'
import type { TileLayer } from '../../level/layer'
import { layersOfType, type PlacedLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { agreeOnTiles, changedChunks } from '../../level/levelChanges'
import { cellsOnLevelGrid } from '../../level/ownGrid'
import { agreeOnStacks, isStack, tilesIn, type Stack } from '../../level/stacks'
import { withBuiltInTiles } from '../../level/withBuiltInTiles'
import type { Images } from '../bitmap'
import { fade, multiply, over, type Pixel } from '../pixel'
import { resizeBitmap } from '../resample'
import { squareTexture } from '../sprites/squareTexture'
import { layerTint } from './layerTint'
import { valuesHiddenBy } from './shownCells'
import { towerBrickAt } from './towerBricks'

/** Where the colours of each reduction start in a chunk's pyramid: 16², 8², 4², 2² and 1 of them. */
const PYRAMID_START = [0, 0, 256, 320, 336, 340]
const PYRAMID_SIZE = 341

/** Only a screenful of chunks is ever needed cell by cell. */
const MAX_FULL_CHUNKS = 8192

const BLANK = new Int32Array(CHUNK_AREA)
const scratch = new Int32Array(CHUNK_AREA)

function average(a: Pixel, b: Pixel, c: Pixel, d: Pixel): Pixel {
  const mask = 0x00ff00ff
  const even = (a & mask) + (b & mask) + (c & mask) + (d & mask) + 0x00020002
  const odd = ((a >>> 8) & mask) + ((b >>> 8) & mask) + ((c >>> 8) & mask) + ((d >>> 8) & mask) + 0x00020002
  return ((even >>> 2) & mask) | (((odd >>> 2) & mask) << 8)
}

function halve(source: Int32Array, from: number, side: number, target: Int32Array, to: number): void {
  for (let y = 0; y < side; y += 2) {
    for (let i = from + y * side, end = i + side; i < end; i += 2) {
      target[to++] = average(source[i]!, source[i + 1]!, source[i + side]!, source[i + side + 1]!)
    }
  }
}

interface OverviewLayer {
  readonly cells: CellGrid
  readonly tint: Pixel | null
  /** A value layer's colours don't show where these have a tile. */
  readonly hiddenBy: readonly CellGrid[]
  readonly landed: ((left: number, top: number) => LandedChunk | null) | null
}

function overviewLayer(level: Level, placed: PlacedLayer<TileLayer>): OverviewLayer[] {
  const { layer } = placed
  const hiding = valuesHiddenBy(level, layer)
  if (hiding === 'all') return []
  return [
    {
      cells: cellsOnLevelGrid(level, layer),
      tint: layerTint(placed),
      hiddenBy: hiding.map((dressing) => cellsOnLevelGrid(level, dressing)),
      landed: holdsStacks(level, layer) && !layer.grid ? landedChunks(level, layer) : null,
    },
  ]
}

/** The level as one colour a cell, and at reduced detail, for far zoom. Chunks are worked out as they are asked for. */
export class Overview {
  #level: Level | null = null
  #art: { level: Level; images: Images } | null = null
  #layers: OverviewLayer[] = []
  #styles = ''
  #tileColors: Pixel[][] = []
  #full = new Map<number, Int32Array>()
  #pyramids: (Int32Array | undefined)[] = []
  #columns = 0

  update(level: Level, images: Images): void {
    const before = this.#level
    if (level === before && images === this.#art?.images) return
    const shown = layersOfType(level, 'tiles').filter(({ visible }) => visible)
    this.#layers = shown.flatMap((placed) => overviewLayer(level, placed))
    const styles = shown
      .map((placed) => [
        placed.layer.id,
        layerTint(placed),
        placed.layer.showValues,
        placed.layer.rules?.source,
      ])
      .join()
    const sameArt =
      before !== null &&
      agreeOnTiles(before, level) &&
      before.towerColors === level.towerColors &&
      images === this.#art?.images
    const changes =
      before && sameArt && styles === this.#styles && before.ruleSets === level.ruleSets
        ? changedChunks(before, level)
        : null
    if (!sameArt || before.tilesets !== level.tilesets) this.#tileColors = []
    else if (!agreeOnStacks(before, level)) this.#tileColors[0] = []
    this.#level = level
    this.#art = { level: withBuiltInTiles(level), images }
    this.#styles = styles
    this.#columns = chunksAcross(level.width)
    if (!changes) {
      this.#full.clear()
      this.#pyramids = Array.from({ length: this.#columns * chunksAcross(level.height) })
    }
    const ring = chunksAcross(Math.max(landingReach(level), before ? landingReach(before) : 0))
    for (const { left, top } of changes ?? []) this.#forget(left >> CHUNK_SHIFT, top >> CHUNK_SHIFT, ring)
  }

  /** Tiles may land in the chunks around, or across the seam, beyond a last chunk that is narrow. */
  #forget(chunkX: number, chunkY: number, ring: number): void {
    const across = ring > 0 && this.#level!.wrap ? ring + 1 : ring
    const endRow = Math.min(chunksAcross(this.#level!.height), chunkY + ring + 1)
    for (let row = Math.max(0, chunkY - ring); row < endRow; row++) {
      for (let column = chunkX - across; column <= chunkX + across; column++) {
        const index = row * this.#columns + modulo(column, this.#columns)
        this.#full.delete(index)
        this.#pyramids[index] = undefined
      }
    }
  }

  /** A chunk's colours, each covering 2^`reduction` cells a side, row by row from `startOf(reduction)`. */
  colors(chunkX: number, chunkY: number, reduction: number): Int32Array {
    const index = chunkY * this.#columns + chunkX
    if (reduction > 0) return (this.#pyramids[index] ??= this.#buildPyramid(chunkX, chunkY))
    let colors = this.#full.get(index)
    if (!colors) {
      if (this.#full.size >= MAX_FULL_CHUNKS) this.#full.clear()
      this.#full.set(index, (colors = this.#compose(chunkX, chunkY) ? scratch.slice() : BLANK))
    }
    return colors
  }

  has(chunkX: number, chunkY: number, reduction: number): boolean {
    const index = chunkY * this.#columns + chunkX
    return reduction > 0 ? this.#pyramids[index] !== undefined : this.#full.has(index)
  }

  static startOf(reduction: number): number {
    return PYRAMID_START[reduction]!
  }

  tileColor(cell: Cell): Pixel {
    return ((this.#tileColors[slotOf(cell)] ??= [])[tileIdOf(cell)] ??= this.#measure(withoutFlips(cell)))
  }

  #blend(tiles: Stack): Pixel {
    let color = 0
    for (const { cell, alpha } of tiles)
      color = over(fade(this.tileColor(cell), Math.round(255 * alpha)), color)
    return color
  }

  #measure(cell: Cell): Pixel {
    if (isStack(cell)) return this.#blend(tilesIn(this.#level!, cell))
    return resizeBitmap(squareTexture(this.#art!, cell, false, false), 1, 1).pixels[0]! | 0
  }

  /** Composes a chunk's layers into `scratch`; false if there is nothing in it. */
  #compose(chunkX: number, chunkY: number): boolean {
    const bricks = this.#level!.towerColors !== undefined
    let found = bricks
    scratch.fill(bricks ? this.tileColor(towerBrickAt(0, 0)) : 0)
    for (const { cells, tint, hiddenBy, landed } of this.#layers) {
      for (const [i, tiles] of landed?.(chunkX << CHUNK_SHIFT, chunkY << CHUNK_SHIFT)?.entries() ?? []) {
        if (!tiles) continue
        found = true
        scratch[i] = over(
          tint === null ? this.#blend(tiles) : multiply(this.#blend(tiles), tint),
          scratch[i]!,
        )
      }
      let chunk = landed ? null : cells.bands[chunkY]![chunkX]
      for (const { bands } of hiddenBy) {
        const dressing = bands[chunkY]![chunkX]
        if (dressing) chunk = chunk?.map((cell, i) => (dressing[i] ? 0 : cell))
      }
      if (!chunk) continue
      found = true
      let last = 0
      let color = 0
      for (let i = 0; i < CHUNK_AREA; i++) {
        const cell = chunk[i]! | 0
        if (cell === 0) continue
        if (cell !== last) {
          last = cell
          color = tint === null ? this.tileColor(cell) : multiply(this.tileColor(cell), tint)
        }
        scratch[i] = color >>> 24 === 255 ? color : over(color, scratch[i]!)
      }
    }
    return found
  }

  #buildPyramid(chunkX: number, chunkY: number): Int32Array {
    if (!this.#compose(chunkX, chunkY)) return BLANK
    const pyramid = new Int32Array(PYRAMID_SIZE)
    halve(scratch, 0, CHUNK_SIZE, pyramid, 0)
    for (let reduction = 1; reduction < CHUNK_SHIFT; reduction++) {
      halve(
        pyramid,
        PYRAMID_START[reduction]!,
        CHUNK_SIZE >> reduction,
        pyramid,
        PYRAMID_START[reduction + 1]!,
      )
    }
    return pyramid
  }
}
