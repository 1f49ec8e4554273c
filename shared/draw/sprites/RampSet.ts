import { materialOf, MATERIALS } from '../../level/builtInTiles'
import { withoutFlips, type Cell } from '../../level/cell'
import { boundsOfPoints } from '../../level/geometry'
import type { Slope } from '../../views/Hills'
import type { Sprite } from '../Raster'
import { resizeBitmap } from '../resample'
import { applyFinish, type Finish } from './finish'
import type { Projection } from './projection'
import { deckSprite, treadsSprite } from './rampSprites'
import { squareTexture } from './squareTexture'

/** A ramp is stretched as it is drawn once its cell is wider than this, in device pixels. */
const MAX_WIDTH = 256
const MAX_RAMPS = 128

interface RampArt {
  readonly deck: Sprite
  readonly treads: Sprite | null
}

/** The built-in ramps of one finish in one view, made for each slope when it is first drawn. */
export class RampSet {
  readonly #projection: Projection
  readonly #finish: Finish
  readonly #made = new Map<string, RampArt>()
  #scale = 1

  constructor(projection: Projection, finish: Finish) {
    this.#projection = projection
    this.#finish = finish
  }

  setScale(scale: number): void {
    this.#scale = scale
    this.#made.clear()
  }

  /** `null` for any other tile, which is tilted as it lies. */
  get(cell: Cell, slope: Slope): RampArt | null {
    const material = materialOf(cell)
    if (material?.role !== 'ramp') return null
    const key = `${material.tileId} ${slope.across} ${slope.down} ${slope.rise}`
    let made = this.#made.get(key)
    if (made) return made
    const { tiling } = this.#projection
    const { width } = boundsOfPoints(tiling.corners)
    const density = Math.min(this.#scale, MAX_WIDTH / width)
    const texture = squareTexture(this.#projection, withoutFlips(cell), false, false)
    const side = Math.min(texture.width, Math.ceil((width * density) / 2))
    const art = applyFinish(resizeBitmap(texture, side, side), this.#finish)
    made = {
      deck: deckSprite(tiling, art, slope, density),
      treads: material === MATERIALS.stairs ? treadsSprite(tiling, art, slope, density) : null,
    }
    if (this.#made.size >= MAX_RAMPS) this.#made.clear()
    this.#made.set(key, made)
    return made
  }
}
