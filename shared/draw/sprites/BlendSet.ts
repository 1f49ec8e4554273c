import { clamp } from '../../level/geometry'
import type { Tiling } from '../../views/tiling'
import { createBitmap } from '../bitmap'
import { fade } from '../pixel'
import { shadeBitmap } from '../resample'
import { blendIn, keyOfGrounds, sectorsOf, TEXELS } from './blendPattern'
import { alongCellAxes } from './cellShaders'
import { finishPixel, type Finish } from './finish'
import type { TileSprite } from './projection'

const MAX_PIXELS = 6_000_000
const WHOLE_CELL = { x: 0, y: 0, width: 1, height: 1 }
const TEXEL_GRID = createBitmap(TEXELS, TEXELS)

/** A sector's pixels in a fitted sprite, and which of its texels each shows. */
interface Spots {
  readonly pixels: Uint32Array
  readonly texels: Uint32Array
}

/** Ground tiles with their neighbours blended in. They are mixed from sprites that are already fitted. */
export class BlendSet {
  readonly #tiling: Tiling
  readonly #finish: Finish
  readonly #blends = new Map<TileSprite, Map<number, TileSprite>>()
  #pixels = 0
  #spots: Spots[] | null = null

  constructor(tiling: Tiling, finish: Finish) {
    this.#tiling = tiling
    this.#finish = finish
  }

  /** Sprites of another size can follow only after this. */
  clear(): void {
    this.#blends.clear()
    this.#pixels = 0
    this.#spots = null
  }

  /** `grounds` are the cell's own and those around it, and `plain` gives the sprite of any of them. */
  get(own: TileSprite, grounds: readonly number[], plain: (ground: number) => TileSprite): TileSprite {
    const key = keyOfGrounds(grounds)
    let blend = this.#blends.get(own)?.get(key)
    if (blend) return blend
    if (this.#pixels > MAX_PIXELS) this.clear()
    blend = this.#make(own, grounds, plain)
    this.#pixels += blend.bitmap.pixels.length
    this.#blends.set(own, (this.#blends.get(own) ?? new Map<number, TileSprite>()).set(key, blend))
    return blend
  }

  #spotsIn({ x, y, width, height, bitmap }: TileSprite): readonly Spots[] {
    if (this.#spots) return this.#spots
    const whole = (at: number): number => clamp(Math.floor(at), 0, TEXELS - 1)
    const texelAt = alongCellAxes(
      this.#tiling,
      TEXEL_GRID,
      WHOLE_CELL,
      (_, u, v) => whole(v) * TEXELS + whole(u),
    )
    const texelOfPixel = shadeBitmap(
      { x: 0, y: 0, width: bitmap.width, height: bitmap.height },
      1,
      (column, row) => texelAt(x + (column * width) / bitmap.width, y + (row * height) / bitmap.height),
    ).pixels
    return (this.#spots = sectorsOf(this.#tiling).map(({ texels }) => {
      const places = new Int32Array(TEXELS * TEXELS).fill(-1)
      for (const [place, { index }] of texels.entries()) places[index] = place
      const pixels = texelOfPixel.map((_, i) => i).filter((i) => places[texelOfPixel[i]!]! >= 0)
      return { pixels, texels: pixels.map((i) => places[texelOfPixel[i]!]!) }
    }))
  }

  #make(own: TileSprite, grounds: readonly number[], plain: (ground: number) => TileSprite): TileSprite {
    const sources: Uint32Array[] = []
    for (const ground of grounds)
      if (ground) sources[ground] ??= (ground === grounds[0] ? own : plain(ground)).bitmap.pixels
    const mixed = own.bitmap.pixels.slice()
    for (const [n, sector] of sectorsOf(this.#tiling).entries()) {
      const blend = blendIn(sector, grounds)
      if (!blend) continue
      const { pixels, texels } = this.#spotsIn(own)[n]!
      for (let i = 0; i < pixels.length; i++) {
        const ground = blend.grounds[texels[i]!]!
        const glaze = blend.glazes[texels[i]!]!
        if (glaze === 0 && ground === grounds[0]) continue
        const pixel = sources[ground]![pixels[i]!]!
        // A glaze covers as much in a faint layer as in a solid one.
        mixed[pixels[i]!] =
          glaze === 0 ? pixel : finishPixel(glaze, this.#finish) + fade(pixel, 255 - (glaze >>> 24))
      }
    }
    return { ...own, bitmap: { ...own.bitmap, pixels: mixed } }
  }
}
