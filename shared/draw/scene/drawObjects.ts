import { tileIdOf, type Cell } from '../../level/cell'
import { cornersOf, intersectRects, type Point } from '../../level/geometry'
import type { ImageLayer, ObjectLayer } from '../../level/layer'
import type { LevelObject } from '../../level/levelObject'
import { objectBox, objectCentre } from '../../level/objectPosition'
import { tilesetOf } from '../../level/tileRoles'
import { ownViewOf } from '../../views/viewId'
import type { Bitmap } from '../bitmap'
import type { Affine, Sprite } from '../Raster'
import { standingUnit } from '../sprites/drawnSprites'
import { frameOf } from '../sprites/SpriteSet'
import type { Pass } from './pass'
import type { LayerStratum, Scene } from './scene'

/** A sprite standing at a point of the world. */
export interface Figure extends Point {
  readonly sprite: Sprite
}

interface PicturedObject {
  readonly object: LevelObject
  readonly cell: Cell
}

const picturedCache = new WeakMap<ObjectLayer, { types: unknown; objects: readonly PicturedObject[] }>()

/** The objects that show a tile, their own or their type's, in drawing order. Shapes are the editor's to draw. */
function picturedObjects({ level }: Scene, layer: ObjectLayer): readonly PicturedObject[] {
  const cached = picturedCache.get(layer)
  if (cached?.types === level.objectTypes) return cached.objects
  const typeCells = new Map(level.objectTypes.map(({ name, cell }) => [name, cell]))
  const objects = layer.objects.flatMap((object): PicturedObject[] => {
    const typeCell = ['point', 'rectangle', 'ellipse'].includes(object.shape)
      ? typeCells.get(object.className ?? '')
      : 0
    const cell = object.shape === 'tile' ? object.cell : typeCell
    if (!cell || !object.visible) return []
    if (object.shape !== 'point') return [{ object, cell }]
    const { tileWidth: width, tileHeight: height } = level
    return [{ object: { ...object, x: object.x - width / 2, y: object.y - height / 2, width, height }, cell }]
  })
  if (layer.drawOrder === 'topdown') objects.sort((a, b) => a.object.y - b.object.y)
  picturedCache.set(layer, { types: level.objectTypes, objects })
  return objects
}

function bitmapOf({ scene, clock }: Pass, { finish }: LayerStratum<ObjectLayer>, cell: Cell): Bitmap {
  const frames = tilesetOf(scene.level, cell)?.tiles[tileIdOf(cell)]?.animation
  return scene.library.objectBitmap(frames?.length ? frameOf(cell, frames, clock) : cell, finish)
}

export function isOwnLayout({ view, level }: Scene): boolean {
  return view.id === ownViewOf(level)
}

/** Tile objects as Tiled draws them in the level's own layout. */
export function drawFlatObjects(pass: Pass, stratum: LayerStratum<ObjectLayer>): void {
  const { scene, raster } = pass
  const { world } = raster
  for (const { object, cell } of picturedObjects(scene, stratum.layer)) {
    const at = scene.view.pixelToWorld(object)
    const position = { x: at.x + stratum.offset.x, y: at.y + stratum.offset.y }
    const radius = 2 * Math.hypot(object.width, object.height) + scene.library.reach.height
    if (
      !intersectRects(world, {
        x: position.x - radius,
        y: position.y - radius,
        width: 2 * radius,
        height: 2 * radius,
      })
    )
      continue
    const bitmap = bitmapOf(pass, stratum, cell)
    const box = objectBox(scene.level, {
      ...object,
      width: object.width || bitmap.width,
      height: object.height || bitmap.height,
    })
    const [zoomX, zoomY] = [box.width / bitmap.width, box.height / bitmap.height]
    const anchor = tilesetOf(scene.level, cell)?.offset ?? { x: 0, y: 0 }
    const [cos, sin] = [
      Math.cos((object.rotation * Math.PI) / 180),
      Math.sin((object.rotation * Math.PI) / 180),
    ]
    const [x, y] = [box.x + anchor.x * zoomX, box.y + anchor.y * zoomY]
    raster.drawTransformed(bitmap, {
      origin: { x: position.x + x * cos - y * sin, y: position.y + x * sin + y * cos },
      across: { x: cos * zoomX, y: sin * zoomX },
      down: { x: -sin * zoomY, y: cos * zoomY },
    })
  }
}

/** In the other views tile objects stand upright, like things. */
export function objectFigures(pass: Pass): Figure[] {
  const { scene } = pass
  if (isOwnLayout(scene)) return []
  const sideOn = scene.tiling.wallHeight === 0
  const zoom = (standingUnit(scene.library.stage) * (sideOn ? 1 : 1.25)) / scene.level.tileHeight
  return scene.strata.flatMap((stratum) =>
    stratum.type !== 'objects'
      ? []
      : picturedObjects(scene, stratum.layer).map(({ object, cell }) => {
          const at = scene.view.pixelToWorld(objectCentre(scene.level, object))
          const [width, height] = [object.width * zoom, object.height * zoom]
          const sprite = {
            x: -width / 2,
            y: -height * (sideOn ? 0.5 : 0.85),
            width,
            height,
            bitmap: bitmapOf(pass, stratum, cell),
            opaque: false,
            outline: null,
          }
          return { x: at.x + stratum.offset.x, y: at.y + stratum.offset.y, sprite }
        }),
  )
}

/** An image layer lies on the ground, projected as the cells are. */
export function drawImageLayer(
  { scene, raster }: Pass,
  { layer, finish, offset }: LayerStratum<ImageLayer>,
): void {
  const bitmap = layer.image && scene.library.imageBitmap(layer.image, finish)
  if (!bitmap) return
  const { view, tiling } = scene
  const onGround = (): Affine => {
    const [origin, across, , down] = cornersOf({ x: 0, y: 0, width: 1, height: 1 }).map((pixel) =>
      view.pixelToWorld(pixel),
    ) as [Point, Point, Point, Point]
    const from = ({ x, y }: Point): Point => ({ x: x - origin.x, y: y - origin.y })
    return {
      origin: { x: origin.x + offset.x, y: origin.y + offset.y },
      across: from(across),
      down: from(down),
    }
  }
  const { x, y } = tiling.ground
  const upright = {
    origin: { x: x + offset.x, y: y + offset.y },
    across: { x: 1, y: 0 },
    down: { x: 0, y: 1 },
  }
  raster.drawTransformed(bitmap, isOwnLayout(scene) ? upright : onGround(), layer.repeatX, layer.repeatY)
}
