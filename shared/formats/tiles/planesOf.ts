/** Lays a layer's stacked tiles out in planes that any engine can draw, one after another, for the same picture. */
import { CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE } from '../../level/cellGrid'
import type { Point } from '../../level/geometry'
import { landedChunks, type LandedTile } from '../../level/landedTiles'
import type { TileLayer } from '../../level/layer'
import type { Level } from '../../level/level'

/** Past this many, the tiles that lie off the grid are better listed one by one. */
const MOST_PLANES = 16

export interface PlacedTile extends Point {
  readonly tile: LandedTile
}

export interface Plane {
  /** That of all its tiles, each in a cell of its own. `null` if they lie anywhere, in the order listed. */
  readonly offset: Point | null
  readonly alpha: number
  readonly tiles: PlacedTile[]
}

function inDrawingOrder(level: Level, layer: TileLayer): PlacedTile[] {
  const land = landedChunks(level, layer)
  const tiles: PlacedTile[] = []
  for (let top = 0; top < level.height; top += CHUNK_SIZE) {
    for (let left = 0; left < level.width; left += CHUNK_SIZE) {
      for (const [i, here] of land(left, top)?.entries() ?? [])
        for (const tile of here ?? [])
          tiles.push({ x: left + (i & CHUNK_MASK), y: top + (i >> CHUNK_SHIFT), tile })
    }
  }
  return tiles.sort(
    (a, b) =>
      a.tile.rank - b.tile.rank ||
      a.y + a.tile.from.y - b.y - b.tile.from.y ||
      a.x + a.tile.from.x - b.x - b.tile.from.x,
  )
}

/** Each tile goes in the first plane of its kind that is drawn after all that it overlaps. Those of the rules that are
 * `listed` needn't lie alike. `null` past `most` planes. */
function layOut(
  level: Level,
  tiles: readonly PlacedTile[],
  listed: ReadonlySet<number>,
  most: number,
): Plane[] | null {
  const planes: Plane[] = []
  const byKind = new Map<string, number[]>()
  const span = level.width + 2
  /** By cell, one more than the last plane that has a tile over it, and than the last in which it is taken. */
  const [covered, taken] = [0, 0].map(() => new Uint16Array(span * (level.height + 2))) as [
    Uint16Array,
    Uint16Array,
  ]
  for (const placed of tiles) {
    const { x, y, alpha } = placed.tile
    const offset = listed.has(placed.tile.rule) ? null : { x, y }
    const own = (placed.y + 1) * span + placed.x + 1
    const [across, down] = [Math.sign(x), Math.sign(y) * span]
    const touched = [own, own + across, own + down, own + across + down]
    const first = Math.max(offset ? taken[own]! : 0, ...touched.map((cell) => covered[cell]! - 1))
    const kind = offset ? `${x} ${y} ${alpha}` : `${alpha}`
    if (!byKind.has(kind)) byKind.set(kind, [])
    let index = byKind.get(kind)!.find((each) => each >= first)
    if (index === undefined) {
      if (planes.length === most) return null
      byKind.get(kind)!.push((index = planes.push({ offset, alpha, tiles: [] }) - 1))
    }
    planes[index]!.tiles.push(placed)
    if (offset) taken[own] = index + 1
    for (const cell of touched) covered[cell] = index + 1
  }
  return planes
}

/** Bottom first. `null` if they would be more than `most`. The layer must have the level's own grid. */
export function planesOf(level: Level, layer: TileLayer, most: number): Plane[] | null {
  const tiles = inDrawingOrder(level, layer)
  // On other layouts an object isn't placed as a tile is.
  if (level.layout.kind !== 'orthogonal') return layOut(level, tiles, new Set(), most)
  const offGrid = new Set(
    tiles.filter(({ tile }) => tile.x !== 0 || tile.y !== 0).map(({ tile }) => tile.rule),
  )
  return layOut(level, tiles, new Set(), MOST_PLANES) ?? layOut(level, tiles, offGrid, most)
}
