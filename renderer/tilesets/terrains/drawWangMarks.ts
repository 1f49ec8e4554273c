import { WANG_PLACES } from '../../../shared/edit/tilesets/wangMarks'
import { isForHexagons, marksCorners } from '../../../shared/edit/tilesets/wangTypes'
import type { WangId, WangSet } from '../../../shared/level/tileset'
import { BADGE_INK } from '../../tiles/roleBadges'
import { colorAtCentre, middleOfPlace, shapeOfCell, shapeOfCentre, shapeOfPlace } from './wangShapes'

const MARK_OPACITY = 0.38
/** Below this width of tile, there is no room for numbers. */
const SMALLEST_NUMBERED = 40

/** Tints each marked edge and corner, and numbers it, since a tint can be lost on art of its own colour. */
export function drawWangMarks(
  context: CanvasRenderingContext2D,
  set: WangSet,
  wangId: WangId,
  ground: DOMMatrix,
  loneColor: number,
): void {
  const places = WANG_PLACES[set.type].filter((place) => wangId[place])
  const hasCentre =
    set.type === 'mixed' || (isForHexagons(set.type) && !marksCorners(set.type)) || places.length === 0
  const marks = places.map((place) => ({ color: wangId[place]!, shape: shapeOfPlace(set.type, place) }))
  if (hasCentre) marks.push({ color: colorAtCentre(wangId, loneColor), shape: shapeOfCentre(set.type) })
  context.globalAlpha = MARK_OPACITY
  for (const number of new Set(marks.map(({ color }) => color))) {
    const path = new Path2D()
    const shapes = marks.filter(({ color }) => color === number).map(({ shape }) => shape)
    path.addPath(new Path2D(shapes.join('')), ground)
    context.fillStyle = opaqueColor(set.colors[number - 1]?.color)
    context.fill(path)
  }
  context.globalAlpha = 1
  if (ground.a - ground.c < SMALLEST_NUMBERED) return
  context.fillStyle = '#ffffff'
  context.strokeStyle = BADGE_INK
  context.lineWidth = 2.5
  context.lineJoin = 'round'
  context.font = '700 9px Inter'
  context.textAlign = 'center'
  context.textBaseline = 'middle'
  for (const place of places) {
    const { x, y } = ground.transformPoint(middleOfPlace(set.type, place))
    context.strokeText(String(wangId[place]), x, y)
    context.fillText(String(wangId[place]), x, y)
  }
}

/** Shows where a hexagon's marks can go, which the tile's box doesn't. */
export function drawHexMarker(context: CanvasRenderingContext2D, { type }: WangSet, ground: DOMMatrix): void {
  const path = new Path2D()
  const shapes = WANG_PLACES[type].map((place) => shapeOfPlace(type, place))
  path.addPath(new Path2D(shapeOfCell(type) + shapes.join('')), ground)
  context.lineWidth = 1
  context.strokeStyle = '#ffffff59'
  context.stroke(path)
}

/** Tiled puts a colour's alpha first, which CSS would read as red. */
export function opaqueColor(color: string | undefined): string {
  return color ? `#${color.slice(-6)}` : 'transparent'
}
