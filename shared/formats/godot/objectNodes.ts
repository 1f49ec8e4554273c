import { fittedBox } from '../../draw/fitBitmap'
import { tileIdOf } from '../../level/cell'
import type { Point, Rect } from '../../level/geometry'
import type { Level } from '../../level/level'
import { wearsTypeTile, type LevelObject } from '../../level/levelObject'
import { typeNamed } from '../../level/objectClass'
import { hasPoints, localBounds, placeInBox, sizeOfTile } from '../../level/objectOutline'
import { objectToLevel } from '../../level/objectPosition'
import { fitOfTypeTile } from '../../level/pictureFit'
import type { Role } from '../../level/role'
import { tilesetOf } from '../../level/tileRoles'
import { PHYSICS_LAYERS, physicsLayerOf, polygonsOfObject } from './collision'
import type { GodotGrid } from './godotGrid'
import type { Fields, SceneFile, SceneNode } from './SceneFile'
import type { Sprites } from './Sprites'
import { framesOf } from './tileArt'
import { color, dictionary, float, offset, points, radians, real, string, vector2 } from './variants'

export interface ObjectTarget {
  readonly level: Level
  readonly grid: GodotGrid
  readonly scene: SceneFile
  readonly sprites: Sprites
}

const ALIGNMENTS = { left: 0, top: 0, center: 1, right: 2, bottom: 2, justify: 3 }
const WRAP_AT_WORDS = 3
const BOLD = 700
const NO_HANDLE = { x: 0, y: 0 }

/** An isometric level slants its shapes, which no rotation of a node would do. Pictures and text stay upright. */
const isSlanted = ({ layout }: Level, { shape }: LevelObject): boolean =>
  layout.kind === 'isometric' && shape !== 'tile' && shape !== 'text'

/** From the object's own pixels to its node's. */
function inNode({ level, grid }: ObjectTarget, object: LevelObject, point: Point): Point {
  if (!isSlanted(level, object)) return point
  const [from, to] = [grid.toScene(object), grid.toScene(objectToLevel(object, point))]
  return { x: to.x - from.x, y: to.y - from.y }
}

function labelFields(object: Extract<LevelObject, { shape: 'text' }>, at: Point, scene: SceneFile): Fields {
  const { style } = object
  const font = {
    font_names: `PackedStringArray(${string(style.fontFamily)})`,
    font_italic: style.italic || undefined,
    font_weight: style.bold ? BOLD : undefined,
  }
  return {
    offset_left: float(at.x),
    offset_top: float(at.y),
    offset_right: float(at.x + object.width),
    offset_bottom: float(at.y + object.height),
    rotation: radians(object.rotation),
    'theme_override_colors/font_color': color(style.color),
    'theme_override_fonts/font': scene.resource('SystemFont', font),
    'theme_override_font_sizes/font_size': Math.round(style.pixelSize),
    text: string(object.text),
    horizontal_alignment: ALIGNMENTS[style.horizontalAlign] || undefined,
    vertical_alignment: ALIGNMENTS[style.verticalAlign] || undefined,
    autowrap_mode: style.wrap ? WRAP_AT_WORDS : undefined,
  }
}

function curveOf(corners: readonly Point[], scene: SceneFile): string {
  return scene.resource('Curve2D', {
    _data: dictionary([['points', points(corners.flatMap((corner) => [NO_HANDLE, NO_HANDLE, corner]))]]),
    point_count: corners.length,
  })
}

/** Rectangles and circles stay what they are, which Godot's editor can resize. */
function simpleShapeOf({ level, scene }: ObjectTarget, object: LevelObject, role: Role): string | undefined {
  const [width, height] = [Math.abs(object.width), Math.abs(object.height)]
  if (isSlanted(level, object) || role === 'slopeUp' || role === 'slopeDown') return undefined
  if (object.shape === 'rectangle')
    return scene.resource('RectangleShape2D', { size: vector2({ x: width, y: height }) })
  if (object.shape !== 'ellipse' || width !== height) return undefined
  return scene.resource('CircleShape2D', { radius: float(Number(real(width / 2))) })
}

function addShapes(body: SceneNode, object: LevelObject, role: Role, target: ObjectTarget): void {
  const { level, grid } = target
  const oneWay = { one_way_collision: role === 'oneWay' || undefined }
  const shape = simpleShapeOf(target, object, role)
  const middle = placeInBox(localBounds(level, object))
  if (shape) body.add('', 'CollisionShape2D', { position: offset(middle), shape, ...oneWay })
  for (const polygon of shape ? [] : polygonsOfObject(level, grid, object, role)) {
    const corners = polygon.map((corner) => inNode(target, object, corner))
    body.add('', 'CollisionPolygon2D', { polygon: points(corners), ...oneWay })
  }
}

/** An object that shows its type's tile fits it to its box. A point, or one that is slanted, stands on a cell. */
function boxOfLook(target: ObjectTarget, object: LevelObject, cell: number): Rect {
  const { level, grid } = target
  const box = localBounds(level, object)
  if (box.width > 0 && box.height > 0 && !isSlanted(level, object)) {
    const fit = object.shape === 'tile' ? undefined : fitOfTypeTile(level.layout)
    if (!fit) return box
    const part = fittedBox(fit, sizeOfTile(level, cell), box)
    return { ...part, x: box.x + part.x, y: box.y + part.y }
  }
  const middle = inNode(target, object, placeInBox(box))
  const { width, height } = grid.box
  const place =
    level.layout.kind === 'orthogonal'
      ? { x: -width / 2, y: -height / 2, width, height }
      : framesOf(level, grid.box, cell)[0]!.place
  return { ...place, x: middle.x + place.x, y: middle.y + place.y }
}

function addOutline(
  parent: SceneNode,
  name: string,
  object: LevelObject,
  role: Role,
  target: ObjectTarget,
): SceneNode {
  const { level, grid, scene } = target
  const rotation = isSlanted(level, object) ? undefined : radians(object.rotation)
  const place = { position: offset(grid.toScene(object)), rotation }
  const physics = physicsLayerOf(level, role)
  const { width, height } = localBounds(level, object)
  if (object.shape === 'polyline' && !physics) {
    const corners = object.points.map((corner) => inNode(target, object, corner))
    return parent.add(name, 'Path2D', { ...place, curve: curveOf(corners, scene) })
  }
  if (!hasPoints(object) && width * height === 0) return parent.add(name, 'Marker2D', place)
  const isSolid = physics === 'solid' || (!physics && hasOwnShapes(level, object) && role === 'none')
  const type = role === 'lift' ? 'AnimatableBody2D' : isSolid ? 'StaticBody2D' : 'Area2D'
  const body = parent.add(name, type, {
    ...place,
    collision_layer: physics && !isSolid ? 1 << PHYSICS_LAYERS.indexOf(physics) : undefined,
  })
  addShapes(body, object, role, target)
  return body
}

const hasOwnShapes = (level: Level, object: LevelObject): boolean =>
  object.shape === 'tile' && !!tilesetOf(level, object.cell)?.tiles[tileIdOf(object.cell)]?.collision?.length

export async function addObjectNode(
  parent: SceneNode,
  name: string,
  object: LevelObject,
  role: Role,
  target: ObjectTarget,
): Promise<SceneNode> {
  const { level, grid, scene, sprites } = target
  const at = grid.toScene(object)
  if (object.shape === 'text') return parent.add(name, 'Label', labelFields(object, at, scene))
  if (object.shape === 'tile' && role === 'none' && !hasOwnShapes(level, object)) {
    const { type, fields } = await sprites.nodeFor(object.cell, localBounds(level, object), object.rotation)
    return parent.add(name, type, { position: offset(at), ...fields })
  }
  const node = addOutline(parent, name, object, role, target)
  const worn = wearsTypeTile(object.shape) ? typeNamed(level, object.className)?.cell : undefined
  const cell = object.shape === 'tile' ? object.cell : worn
  if (cell) {
    const { type, fields } = await sprites.nodeFor(cell, boxOfLook(target, object, cell))
    node.add('', type, fields)
  }
  return node
}
