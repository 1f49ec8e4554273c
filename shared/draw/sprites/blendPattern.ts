/** Where one built-in ground gives way to another inside a cell, and how the edge between them is drawn. */
import { hashPosition } from '../../level/dressCells'
import { modulo, type Point } from '../../level/geometry'
import type { Tiling } from '../../views/tiling'
import { CLEAR, rgba, type Pixel } from '../pixel'
import { cellAxes } from './cellShaders'

/** The grounds that blend, lowest first. 0 stands for any other cell. */
export const WATER = 1
export const SAND = 2
export const EARTH = 3
export const GRASS = 4
const GROUND_COUNT = 5

/** Edges follow the built-in art's own pixels, of which a cell has this many a side. */
export const TEXELS = 32

/** The square of how far a cell's ground has a say, in cells. No farther, or cells two away would count. */
const REACH = 1.21

/** How fast one ground's lead over another grows with each texel from their edge. */
const LEAD_PER_TEXEL = 0.065

/** A cell and those around it, along the ways across its first two sides. */
const SQUARE_RING = [0, 0, 1, 0, 1, 1, 0, 1, -1, 1, -1, 0, -1, -1, 0, -1, 1, -1]
const HEX_RING = [0, 0, 1, 0, 0, 1, -1, 1, -1, 0, 0, -1, 1, -1]

/** From -1 to 1, with `bumps` rises and falls across a cell. It repeats, so edges run on from cell to cell. */
function ripple(s: number, t: number, bumps: number, seed: number): number {
  const [column, row] = [Math.floor(s * bumps), Math.floor(t * bumps)]
  const [u, v] = [s * bumps - column, t * bumps - row]
  const at = (x: number, y: number): number =>
    hashPosition(modulo(x, bumps) + 101 * seed, modulo(y, bumps)) / 2 ** 31 - 1
  const along = (y: number): number => at(column, y) * (1 - u) + at(column + 1, y) * u
  return along(row) * (1 - v) + along(row + 1) * v
}

const foam = (alpha: number): Pixel => rgba(226, 246, 238, alpha)
const shallows = (alpha: number): Pixel => rgba(128, 208, 212, alpha)
const damp = (alpha: number): Pixel => rgba(132, 96, 79, alpha)
const dusk = (alpha: number): Pixel => rgba(66, 37, 47, alpha)
const moss = (alpha: number): Pixel => rgba(53, 96, 74, alpha)

const SURF = [foam(225), foam(110), shallows(140), shallows(120), shallows(70), shallows(60), shallows(30)]
const UNDER_A_BANK = [rgba(38, 58, 105, 110), foam(170), shallows(120), shallows(70), shallows(40)]

/** What is laid over a ground where it meets another, texel by texel from the edge. */
const EDGES: Readonly<Record<number, Readonly<Record<number, readonly Pixel[]>>>> = {
  [WATER]: { [SAND]: SURF, [EARTH]: UNDER_A_BANK, [GRASS]: UNDER_A_BANK },
  [SAND]: {
    [WATER]: [damp(105), damp(70), damp(35)],
    [EARTH]: [damp(60), damp(25)],
    [GRASS]: [damp(85), damp(25)],
  },
  [EARTH]: {
    [WATER]: [dusk(130), dusk(55)],
    [SAND]: [rgba(226, 198, 136, 70)],
    [GRASS]: [dusk(65), dusk(20)],
  },
  [GRASS]: {
    [WATER]: [rgba(125, 88, 66), moss(150), rgba(207, 224, 138, 70)],
    [SAND]: [moss(105), rgba(207, 224, 138, 50)],
    [EARTH]: [moss(105), rgba(207, 224, 138, 50)],
  },
}

/** One of the art's pixels in a cell. */
interface Texel {
  /** Row by row along the cell's own axes. */
  readonly index: number
  /** The say that each of its sector's cells has here. */
  readonly says: readonly number[]
  /** How much each ground pushes forward here: in drifts, and finely in crumbs and tufts. */
  readonly drifts: readonly number[]
  readonly tufts: readonly number[]
  /** From -1 to 1. */
  readonly lapping: number
}

/** For each texel of a sector, the ground that shows, and what is laid over it. */
interface Blend {
  readonly grounds: Uint8Array
  readonly glazes: Int32Array
}

/** The part of a cell by one corner, or by one side of a hexagon. Only three neighbours have a say in it. */
interface Sector {
  /** Places in the ring, the cell itself first. */
  readonly cells: readonly number[]
  readonly texels: Texel[]
  readonly blends: Map<number, Blend>
}

function findSectors(tiling: Tiling): Sector[] {
  const { origin, across, down } = cellAxes(tiling)
  const [first, second, third] = tiling.corners as [Point, Point, Point]
  const a = { x: first.x + second.x, y: first.y + second.y }
  const b = { x: second.x + third.x, y: second.y + third.y }
  const area = a.x * b.y - b.x * a.y
  const isHex = tiling.corners.length === 6
  const ring = isHex ? HEX_RING : SQUARE_RING
  const around = ring.length / 2 - 1
  const sectors = (isHex ? [0, 1, 2, 3, 4, 5] : [1, 3, 5, 7]).map((middle): Sector => ({
    cells: [0, ...[0, -1, 1].map((turn) => 1 + modulo(middle + turn, around))],
    texels: [],
    blends: new Map(),
  }))
  for (let index = 0; index < TEXELS * TEXELS; index++) {
    const [u, v] = [((index % TEXELS) + 0.5) / TEXELS, (Math.floor(index / TEXELS) + 0.5) / TEXELS]
    const [x, y] = [origin.x + u * across.x + v * down.x, origin.y + u * across.y + v * down.y]
    const [s, t] = [(x * b.y - y * b.x) / area, (y * a.x - x * a.y) / area]
    const squareTo = (cell: number): number => {
      const ds = s - ring[2 * cell]!
      const dt = t - ring[2 * cell + 1]!
      return ds * ds + dt * dt + (isHex ? ds * dt : 0)
    }
    const { cells, texels } = sectors.reduce((nearest, sector) =>
      squareTo(sector.cells[1]!) < squareTo(nearest.cells[1]!) ? sector : nearest,
    )
    texels.push({
      index,
      says: cells.map((cell) => Math.max(0, 1 - squareTo(cell) / REACH) ** 2),
      drifts: [
        0,
        1,
        1 + 0.2 * ripple(s, t, 3, 1),
        1 + 0.22 * ripple(s, t, 4, 2),
        1.1 + 0.25 * ripple(s, t, 3, 4),
      ],
      tufts: [0, 0, 0, 0.3 * ripple(s, t, 16, 3), 0.4 * ripple(s, t, 11, 5)],
      lapping: ripple(s, t, 5, 6),
    })
  }
  return sectors
}

const sectorCache = new WeakMap<Tiling, Sector[]>()

export function sectorsOf(tiling: Tiling): readonly Sector[] {
  if (!sectorCache.has(tiling)) sectorCache.set(tiling, findSectors(tiling))
  return sectorCache.get(tiling)!
}

/** What shows depends only on where a texel lies among the cells, so neighbours agree along their sides. */
function findBlend(texels: readonly Texel[], around: readonly number[]): Blend {
  const blend = { grounds: new Uint8Array(texels.length), glazes: new Int32Array(texels.length) }
  const scores = new Float64Array(GROUND_COUNT)
  for (let i = 0; i < texels.length; i++) {
    const { says, drifts, tufts, lapping } = texels[i]!
    for (let ground = 0; ground < GROUND_COUNT; ground++) scores[ground] = 0
    for (let n = 0; n < says.length; n++) if (around[n]) scores[around[n]!]! += says[n]!
    // Water wears a shore smooth.
    const roughness = Math.max(0.2, 1 - 3 * scores[WATER]!)
    let best = 0
    let rival = 0
    let total = 0
    for (let ground = WATER; ground < GROUND_COUNT; ground++) {
      total += scores[ground]! *= drifts[ground]! + roughness * tufts[ground]!
      if (scores[ground]! > scores[best]!) {
        rival = best
        best = ground
      } else if (scores[ground]! > scores[rival]!) rival = ground
    }
    const depth = (scores[best]! - scores[rival]!) / total / LEAD_PER_TEXEL
    const fromEdge = Math.floor(best === WATER ? depth * (1 + 0.4 * lapping) : depth)
    blend.grounds[i] = best || around[0]!
    if (rival && fromEdge < SURF.length) blend.glazes[i] = EDGES[best]![rival]![fromEdge] ?? CLEAR
  }
  return blend
}

/** `grounds` are the cell's own and those of its ring. `null` if the sector is all its own. */
export function blendIn({ cells, texels, blends }: Sector, grounds: readonly number[]): Blend | null {
  const around = cells.map((cell) => grounds[cell]!)
  if (around.every((ground) => !ground || ground === around[0])) return null
  const key = keyOfGrounds(around)
  if (!blends.has(key)) blends.set(key, findBlend(texels, around))
  return blends.get(key)!
}

export function keyOfGrounds(grounds: readonly number[]): number {
  return grounds.reduce((key, ground) => key * GROUND_COUNT + ground, 0)
}
