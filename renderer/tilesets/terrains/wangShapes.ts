import { WANG_PLACES } from '../../../shared/edit/tilesets/wangMarks'
import { isForHexagons, WANG_TRAITS } from '../../../shared/edit/tilesets/wangTypes'
import { JOIN_STEPS } from '../../../shared/level/blobTiles'
import type { Point, Rect } from '../../../shared/level/geometry'
import type { Tileset, WangId, WangType } from '../../../shared/level/tileset'
import { groundOfTile } from '../editing/groundOfTile'
import { hexagonOf, hexPolygon, isInPolygon, pathOf } from './hexShapes'

/** The middle of a tile, which only blobs and the sides of hexagons tell apart. */
export const CENTRE = 8

const EDGE_SHAPES = ['M0 0H1L.5 .5z', 'M1 0V1L.5 .5z', 'M1 1H0L.5 .5z', 'M0 1V0L.5 .5z']

/** The part of a unit square that stands for one of a wang id's places, as an SVG path. */
export function shapeOfPlace(type: WangType, place: number): string {
  if (isForHexagons(type)) return pathOf(hexPolygon(type, place))
  if (type === 'edge') return EDGE_SHAPES[place >> 1]!
  const [x, y] = JOIN_STEPS[place] ?? [0, 0]
  const side = type === 'corner' ? 1 / 2 : 1 / 3
  return `M${((x + 1) * (1 - side)) / 2} ${((y + 1) * (1 - side)) / 2}h${side}v${side}h${-side}z`
}

export function shapeOfCentre(type: WangType): string {
  return shapeOfPlace(isForHexagons(type) ? type : 'mixed', CENTRE)
}

export function shapeOfCell(type: WangType): string {
  return isForHexagons(type) ? pathOf(hexagonOf(type)) : 'M0 0H1V1H0z'
}

/** Where a place's number is written. */
export function middleOfPlace(type: WangType, place: number): Point {
  const [right, down] = JOIN_STEPS[place]!
  if (!isForHexagons(type)) return { x: 0.5 + right / 3, y: 0.5 + down / 3 }
  const polygon = hexPolygon(type, place)
  const mean = (axis: keyof Point): number =>
    polygon.reduce((sum, point) => sum + point[axis], 0) / polygon.length
  return { x: mean('x'), y: mean('y') }
}

/** The place whose shape holds a point of the unit square, or `null` outside it. */
export function placeAtPoint(type: WangType, { x, y }: Point): number | null {
  if (Math.min(x, y) < 0 || Math.max(x, y) > 1) return null
  if (isForHexagons(type))
    return (
      [...WANG_PLACES[type], CENTRE].find((place) => isInPolygon(hexPolygon(type, place), { x, y })) ?? null
    )
  const [right, down] = [x - 0.5, y - 0.5]
  const sign = (value: number): number => (value < 0 ? -1 : 1)
  const third = (value: number): number => (Math.abs(value) < 1 / 6 ? 0 : sign(value))
  const [stepX, stepY] = {
    corner: [sign(right), sign(down)],
    edge: Math.abs(right) > Math.abs(down) ? [sign(right), 0] : [0, sign(down)],
    mixed: [third(right), third(down)],
  }[WANG_TRAITS[type].marks]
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
  if (tileset.art === 'square' || !tileset.sheet) return toBox
  const ground = groundOfTile(tileset)
  const toGround = toBox
    .scale(1 / tileset.tileWidth, 1 / tileset.tileHeight)
    .translate(ground.x, ground.y)
    .scale(ground.width, ground.height)
  return tileset.art === 'hex' ? toGround : toGround.multiply(new DOMMatrix([0.5, 0.5, -0.5, 0.5, 0.5, 0]))
}
