import { materialOf, MATERIALS, type Material, type MaterialName } from '../../level/builtInTiles'
import { tileIdOf, withoutFlips, type Cell } from '../../level/cell'
import { boundsOfPoints, clamp } from '../../level/geometry'
import type { Role } from '../../level/role'
import { tilesetOf } from '../../level/tileRoles'
import { createBitmap, type Bitmap } from '../bitmap'
import { brightness, darken, rgba, type Pixel } from '../pixel'
import { resizeBitmap } from '../resample'
import { CLIFF_TEXTURES, ROCK, type CliffKind, type CliffTexture } from './cliffTextures'
import { applyFinish, type Finish } from './finish'
import { wholeShapeOf } from './projectedSprites'
import type { Projection } from './projection'
import { squareTexture } from './squareTexture'

export interface Cliff extends CliffTexture {
  /** The world pixels that one of its own covers. */
  readonly grain: number
  /** It is a side tile, which spans each face and hangs from the top. */
  readonly tiled: boolean
  /** The colour of the ground on top. */
  readonly top: Pixel
}

const BUILT_IN_KINDS: Partial<Record<MaterialName, CliffKind>> = {
  grass: 'turf',
  flowers: 'turf',
  hedge: 'turf',
  earth: 'bank',
  sand: 'sandstone',
  planks: 'timber',
  bridge: 'timber',
  ramp: 'timber',
  water: 'waterfall',
}

const KIND_OF_MATERIAL = new Map<Material, CliffKind>(
  Object.entries(MATERIALS).map(([name, material]) => [
    material,
    BUILT_IN_KINDS[name as MaterialName] ?? 'masonry',
  ]),
)

/** The built-in grass's brightness, for which soil and rock are coloured. */
const PLAIN_BRIGHTNESS = 150

/** Textures are coloured in steps of this many levels, so that a tileset's like tiles share one. */
const COLOR_STEP = 12

const MAX_CLIFFS = 512
export const NO_LIP = createBitmap(1, 1)

/** Blue is taken for water only in a tile that has no role to say what it is. */
function kindOfColor(color: Pixel, role: Role | undefined): CliffKind {
  if (role === 'water') return 'waterfall'
  const [red, green, blue] = [color & 255, (color >> 8) & 255, (color >> 16) & 255]
  if (green > red && green > blue * 1.15) return 'turf'
  if (role === undefined && blue > red * 1.5 && blue >= green) return 'waterfall'
  return red > blue * 1.3 && green > blue * 1.15 && brightness(color) > PLAIN_BRIGHTNESS
    ? 'sandstone'
    : 'rock'
}

/** `null` for a tile that is mostly clear, which decorates the ground and isn't it. */
function groundColor(texture: Bitmap): Pixel | null {
  const average = resizeBitmap(texture, 1, 1).pixels[0]!
  const alpha = average >>> 24
  const channel = (shift: number): number =>
    Math.min(255, Math.round((((average >> shift) & 255) * 255) / alpha / COLOR_STEP) * COLOR_STEP)
  return alpha < 160 ? null : rgba(channel(0), channel(8), channel(16))
}

/** The cliffs under the tiles of one finish in one view, made when first drawn. */
export class CliffSet {
  readonly #projection: Projection
  readonly #finish: Finish
  readonly #cellWidth: number
  readonly #grounds = new Map<Cell, { kind: CliffKind; top: Pixel } | null>()
  readonly #cliffs = new Map<string, Cliff>()
  /** By tile, for dry and for wet feet. */
  readonly #found = [new Map<Cell, Cliff | null>(), new Map<Cell, Cliff | null>()] as const
  #halvings = 0

  constructor(projection: Projection, finish: Finish) {
    this.#projection = projection
    this.#finish = finish
    this.#cellWidth = boundsOfPoints(projection.tiling.corners).width
  }

  get #grain(): number {
    return Math.max(1, Math.round(this.#cellWidth / 64))
  }

  setScale(scale: number): void {
    const halvings = clamp(Math.round(-Math.log2(scale * this.#grain)), 0, 4)
    if (halvings !== this.#halvings) this.#forget()
    this.#halvings = halvings
  }

  isWater(cell: Cell): boolean {
    return this.#groundOf(cell)?.kind === 'waterfall'
  }

  /** `null` if the tile doesn't decide. Water falls only where it `spills`; elsewhere a bank holds it. */
  under(cell: Cell, spills: boolean): Cliff | null {
    const found = this.#found[spills ? 1 : 0]
    let cliff = found.get(cell)
    if (cliff === undefined) {
      const ground = this.#groundOf(cell)
      cliff =
        ground && this.#natural(ground.kind === 'waterfall' && !spills ? 'bank' : ground.kind, ground.top)
      found.set(cell, cliff)
    }
    return cliff
  }

  /** For a cell that has no ground. */
  get bare(): Cliff {
    return this.#natural('rock', ROCK)
  }

  /** A tile laid on the faces, as large as on the side of a wall. */
  ofSide(side: Cell): Cliff {
    return this.#remembered(`${side}`, () => {
      const texture = squareTexture(this.#projection, wholeShapeOf(side), true, false)
      const grain = this.#cellWidth / 2 / texture.height
      return { body: texture, lip: NO_LIP, grain, tiled: true, top: groundColor(texture) ?? ROCK }
    })
  }

  #groundOf(given: Cell): { kind: CliffKind; top: Pixel } | null {
    const cell = withoutFlips(wholeShapeOf(given))
    let ground = this.#grounds.get(cell)
    if (ground === undefined) {
      const role = this.#finish.role ?? tilesetOf(this.#projection.level, cell)?.tiles[tileIdOf(cell)]?.role
      const top = groundColor(squareTexture(this.#projection, cell, false, false))
      const material = materialOf(cell)
      const kind = material && KIND_OF_MATERIAL.get(material)
      ground = top === null ? null : { top, kind: kind ?? kindOfColor(top, role) }
      this.#grounds.set(cell, ground)
    }
    return ground
  }

  #natural(kind: CliffKind, top: Pixel): Cliff {
    return this.#remembered(`${kind} ${top}`, () => {
      const light = Math.round(256 * clamp(0.4 + (0.7 * brightness(top)) / PLAIN_BRIGHTNESS, 0.6, 1))
      return {
        ...CLIFF_TEXTURES[kind](top, (color) => darken(color, light)),
        grain: this.#grain,
        tiled: false,
        top,
      }
    })
  }

  #remembered(key: string, make: () => Cliff): Cliff {
    let cliff = this.#cliffs.get(key)
    if (cliff) return cliff
    if (this.#cliffs.size >= MAX_CLIFFS) this.#forget()
    const made = make()
    const shrink = 2 ** this.#halvings
    const fit = (bitmap: Bitmap): Bitmap =>
      applyFinish(
        resizeBitmap(bitmap, Math.ceil(bitmap.width / shrink), Math.ceil(bitmap.height / shrink)),
        this.#finish,
      )
    const top = applyFinish({ width: 1, height: 1, pixels: Uint32Array.of(made.top) }, this.#finish)
      .pixels[0]!
    cliff = { body: fit(made.body), lip: fit(made.lip), grain: made.grain * shrink, tiled: made.tiled, top }
    this.#cliffs.set(key, cliff)
    return cliff
  }

  #forget(): void {
    this.#cliffs.clear()
    for (const found of this.#found) found.clear()
  }
}
