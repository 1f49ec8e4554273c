import type { Images } from '../../draw/bitmap'
import { boundsOfPoints, type Point, type Rect, type Size } from '../../level/geometry'
import type { LevelObject } from '../../level/levelObject'
import { tileSource } from '../../level/sheetIds'
import type { Tileset } from '../../level/tileset'
import { pictureOfTile } from './guessGround'
import { updateTiles } from './updateTiles'
import { withFields } from './withFields'

type Shapes = readonly LevelObject[]

/** The size of a tile's art, in whose pixels its collision shapes are measured. */
export function tileArtSize(tileset: Tileset, tileId: number): Size {
  const source = tileSource(tileset, tileId)
  const art = source?.crop ?? source?.image
  return { width: art?.width || tileset.tileWidth, height: art?.height || tileset.tileHeight }
}

function shapeAfter(others: Shapes): Omit<LevelObject, 'shape' | keyof Rect> {
  const id = others.reduce((highest, other) => Math.max(highest, other.id), 0) + 1
  return { id, name: '', rotation: 0, visible: true, properties: [] }
}

/** A shape with an id that none of `others` has. */
export function boxShape(shape: 'rectangle' | 'ellipse', box: Rect, others: Shapes = []): LevelObject {
  return { ...shapeAfter(others), shape, ...box }
}

export function polygonShape(corners: readonly Point[], others: Shapes = []): LevelObject {
  const { x, y } = corners[0]!
  const points = corners.map((corner) => ({ x: corner.x - x, y: corner.y - y }))
  return { ...shapeAfter(others), shape: 'polygon', points, x, y, width: 0, height: 0 }
}

export interface CollisionPreset {
  readonly name: string
  shapeFor(size: Size): LevelObject
}

/** Corners are shares of the tile, as x, y, x, y and so on. */
function preset(name: string, shape: 'rectangle' | 'ellipse' | 'polygon', ...at: number[]): CollisionPreset {
  return {
    name,
    shapeFor({ width, height }) {
      const corners = at.flatMap((x, i) => (i % 2 ? [] : { x: x * width, y: at[i + 1]! * height }))
      return shape === 'polygon' ? polygonShape(corners) : boxShape(shape, boundsOfPoints(corners))
    },
  }
}

export const COLLISION_PRESETS: readonly CollisionPreset[] = [
  preset('Whole tile', 'rectangle', 0, 0, 1, 1),
  preset('Bottom half', 'rectangle', 0, 0.5, 1, 1),
  preset('Top half', 'rectangle', 0, 0, 1, 0.5),
  preset('Left half', 'rectangle', 0, 0, 0.5, 1),
  preset('Right half', 'rectangle', 0.5, 0, 1, 1),
  preset('Thin ledge', 'rectangle', 0, 0, 1, 0.25),
  preset('Round', 'ellipse', 0, 0, 1, 1),
  preset('Slope up', 'polygon', 0, 1, 1, 0, 1, 1),
  preset('Slope down', 'polygon', 0, 0, 1, 1, 0, 1),
  preset('Gentle slope up, foot', 'polygon', 0, 1, 1, 0.5, 1, 1),
  preset('Gentle slope up, top', 'polygon', 0, 0.5, 1, 0, 1, 1, 0, 1),
  preset('Gentle slope down, top', 'polygon', 0, 0, 1, 0.5, 1, 1, 0, 1),
  preset('Gentle slope down, foot', 'polygon', 0, 0.5, 1, 1, 0, 1),
]

/** One rectangle round a tile's solid pixels; none for clear or missing art. */
export function shapesAroundArt(tileset: Tileset, images: Images, tileId: number): Shapes {
  const picture = pictureOfTile(tileset, images, tileId)
  if (!picture) return []
  function* solidPixels({ width, pixels } = picture!): Generator<Point> {
    for (let i = 0; i < pixels.length; i++)
      if (pixels[i]! >>> 24 >= 128) yield { x: i % width, y: Math.floor(i / width) }
  }
  const { x, y, width, height } = boundsOfPoints(solidPixels())
  return width >= 0 ? [boxShape('rectangle', { x, y, width: width + 1, height: height + 1 })] : []
}

/** A shape as it lies on the tile flipped from left to right. */
export function mirroredShape(shape: LevelObject, { width }: Size): LevelObject {
  const rotation = 0 - shape.rotation
  if ('points' in shape)
    return {
      ...shape,
      rotation,
      x: width - shape.x,
      points: shape.points.map(({ x, y }) => ({ x: 0 - x, y })),
    }
  // A box turns about its top left corner, which is the mirror image of its old top right one.
  const angle = (shape.rotation * Math.PI) / 180
  const [x, y] = [shape.x + shape.width * Math.cos(angle), shape.y + shape.width * Math.sin(angle)]
  return { ...shape, rotation, x: width - x, y }
}

/** Gives each tile what `change` makes of its shapes. */
export function withCollision(
  tileset: Tileset,
  tileIds: readonly number[],
  change: (shapes: Shapes, tileId: number) => Shapes,
): Tileset {
  return updateTiles(tileset, tileIds, (tile, tileId) => {
    const shapes = change(tile.collision ?? [], tileId)
    return withFields(tile, { collision: shapes.length > 0 ? shapes : undefined })
  })
}
