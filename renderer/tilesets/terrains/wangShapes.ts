import { JOIN_STEPS } from '../../../shared/level/blobTiles'
import type { Point, Rect } from '../../../shared/level/geometry'
import type { Tileset, WangId, WangSet } from '../../../shared/level/tileset'
import { groundOfTile } from '../editing/groundOfTile'

type WangType = WangSet['type']

/** The middle of a tile, which only a blob set tells apart. */
export const CENTRE = 8

const EDGE_SHAPES = ['M0 0H1L.5 .5z', 'M1 0V1L.5 .5z', 'M1 1H0L.5 .5z', 'M0 1V0L.5 .5z']

/** The part of a unit square that stands for one of a wang id's places, as an SVG path. */
export function shapeOfPlace(type: WangType, place: number): string {
  if (type === 'edge') return EDGE_SHAPES[place >> 1]!
  const [x, y] = JOIN_STEPS[place] ?? [0, 0]
  const side = type === 'corner' ? 1 / 2 : 1 / 3
  return `M${((x + 1) * (1 - side)) / 2} ${((y + 1) * (1 - side)) / 2}h${side}v${side}h${-side}z`
}

/** The place whose shape holds a point of the unit square, or `null` outside it. */
export function placeAtPoint(type: WangType, { x, y }: Point): number | null {
  if (Math.min(x, y) < 0 || Math.max(x, y) > 1) return null
  const [right, down] = [x - 0.5, y - 0.5]
  const sign = (value: number): number => (value < 0 ? -1 : 1)
  const third = (value: number): number => (Math.abs(value) < 1 / 6 ? 0 : sign(value))
  const [stepX, stepY] = {
    corner: [sign(right), sign(down)],
    edge: Math.abs(right) > Math.abs(down) ? [sign(right), 0] : [0, sign(down)],
    mixed: [third(right), third(down)],
  }[type]
  const place = JOIN_STEPS.findIndex((step) => step[0] === stepX && step[1] === stepY)
  return place < 0 ? CENTRE : place
}

/** The colour that fills a tile's middle in a picture of its marks: its only one, if it has no other. */
export function colorAtCentre(wangId: WangId, loneColor: number): number {
  const colors = new Set(wangId.filter(Boolean))
  return colors.size > 1 ? 0 : ([...colors][0] ?? loneColor)
}

/** From the unit square to the ground of a tile that is drawn in `box`: a diamond, for isometric art. */
export function groundMatrix(tileset: Tileset, { x, y, width, height }: Rect): DOMMatrix {
  const toBox = new DOMMatrix([width, 0, 0, height, x, y])
  if (tileset.art !== 'isometric' || !tileset.sheet) return toBox
  const ground = groundOfTile(tileset)
  return toBox
    .scale(1 / tileset.tileWidth, 1 / tileset.tileHeight)
    .translate(ground.x, ground.y)
    .scale(ground.width, ground.height)
    .multiply(new DOMMatrix([0.5, 0.5, -0.5, 0.5, 0.5, 0]))
}
