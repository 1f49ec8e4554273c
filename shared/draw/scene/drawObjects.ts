import { tileIdOf, type Cell } from '../../level/cell'
import { boundsOfPoints, type Point, type Rect } from '../../level/geometry'
import type { ImageLayer, ObjectLayer } from '../../level/layer'
import type { Level } from '../../level/level'
import { wearsTypeTile, type LevelObject } from '../../level/levelObject'
import { roleOfObject } from '../../level/objectClass'
import { objectBox } from '../../level/objectPosition'
import { pixelExtent } from '../../level/ownGrid'
import { fitOfTypeTile } from '../../level/pictureFit'
import { BLOCK_BITS, ROLE_BIT } from '../../level/role'
import { gridOutline } from '../../level/thingMotion'
import { tilesetOf } from '../../level/tileRoles'
import type { Bitmap } from '../bitmap'
import { fitBitmap, fittedBox } from '../fitBitmap'
import { LEVEL_GROUND } from '../footing'
import type { Affine, Sprite } from '../Raster'
import { frameOf } from '../sprites/SpriteSet'
import { blockFigure, blocksIn, type Block } from './blocks'
import { figureBox, objectFoot, objectFooting, standsUpright } from './objectFigure'
import { standAt, type Pass } from './pass'
import type { LayerStratum, Scene } from './scene'

/** A sprite standing at a point of the world. */
export interface Figure extends Point {
  /** Figures and cells are drawn in the order of this line across the plane. */
  readonly depth: number
  /** How far above the plane it stands. */
  readonly lift: number
  readonly sprite: Sprite
}

interface PicturedObject {
  readonly object: LevelObject
  readonly cell: Cell
}

const picturedCache = new WeakMap<ObjectLayer, { types: unknown; objects: readonly PicturedObject[] }>()

/** The objects that show a tile, their own or their type's, in drawing order. Shapes are the editor's to draw. */
export function picturedObjects(level: Level, layer: ObjectLayer): readonly PicturedObject[] {
  const cached = picturedCache.get(layer)
  if (cached?.types === level.objectTypes) return cached.objects
  const typeCells = new Map(level.objectTypes.map(({ name, cell }) => [name, cell]))
  const objects = layer.objects.flatMap((object): PicturedObject[] => {
    const typeCell = wearsTypeTile(object.shape) ? typeCells.get(object.className ?? '') : 0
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

/** An object's picture, and the share of its box that this covers. */
interface ObjectArt {
  readonly bitmap: Bitmap
  readonly share: Rect
}

const WHOLE_BOX: Rect = { x: 0, y: 0, width: 1, height: 1 }

function artOf(
  { scene, clock }: Pass,
  { finish }: LayerStratum<ObjectLayer>,
  { object, cell }: PicturedObject,
): ObjectArt {
  const usual = object.shape === 'tile' ? undefined : fitOfTypeTile(scene.level.layout)
  const { animation, fit = usual } = tilesetOf(scene.level, cell)?.tiles[tileIdOf(cell)] ?? {}
  const bitmap = scene.library.objectBitmap(
    animation?.length ? frameOf(cell, animation, clock) : cell,
    finish,
  )
  if (!fit || !object.width || !object.height) return { bitmap, share: WHOLE_BOX }
  const { x, y, width, height } = fittedBox(fit, bitmap, object)
  return {
    bitmap: fitBitmap(bitmap, fit, object),
    share: {
      x: x / object.width,
      y: y / object.height,
      width: width / object.width,
      height: height / object.height,
    },
  }
}

function shareOf(box: Rect, { x, y, width, height }: Rect): Rect {
  return {
    x: box.x + x * box.width,
    y: box.y + y * box.height,
    width: width * box.width,
    height: height * box.height,
  }
}

/** Lays a picture that is placed in the level's pixels on a view's ground. */
function onGround({ view }: Scene, { origin, across, down }: Affine, offset: Point): Affine {
  const at = view.pixelToWorld(origin)
  const step = ({ x, y }: Point): Point => {
    const to = view.pixelToWorld({ x: origin.x + x, y: origin.y + y })
    return { x: to.x - at.x, y: to.y - at.y }
  }
  return { origin: { x: at.x + offset.x, y: at.y + offset.y }, across: step(across), down: step(down) }
}

/** Where a tile object's pixels go when its position is `at`. */
function placeObject(
  { level }: Scene,
  { object, cell }: PicturedObject,
  { bitmap, share }: ObjectArt,
  at: Point,
): Affine {
  const whole = objectBox(level, {
    ...object,
    width: object.width || bitmap.width,
    height: object.height || bitmap.height,
  })
  const box = shareOf(whole, share)
  const [zoomX, zoomY] = [box.width / bitmap.width, box.height / bitmap.height]
  const anchor = tilesetOf(level, cell)?.offset ?? { x: 0, y: 0 }
  const angle = (object.rotation * Math.PI) / 180
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
  const [x, y] = [box.x + anchor.x * zoomX, box.y + anchor.y * zoomY]
  return {
    origin: { x: at.x + x * cos - y * sin, y: at.y + x * sin + y * cos },
    across: { x: cos * zoomX, y: sin * zoomX },
    down: { x: -sin * zoomY, y: cos * zoomY },
  }
}

/** How far from its position an object's picture can be drawn, however it is turned, anchored or projected. */
export function objectReach({ level, library }: Scene, { width, height }: LevelObject): number {
  const stretch = Math.max(1, library.reach.width / Math.min(level.tileWidth, level.tileHeight))
  return 3 * stretch * Math.hypot(width, height) + 2 * library.reach.height
}

function nearbyObjects(
  { scene, raster }: Pass,
  { layer, offset }: LayerStratum<ObjectLayer>,
): PicturedObject[] {
  const { world } = raster
  return picturedObjects(scene.level, layer).filter(({ object }) => {
    const { x, y } = scene.view.pixelToWorld(object)
    const reach = objectReach(scene, object)
    if (Math.abs(x + offset.x - world.x - world.width / 2) >= reach + world.width / 2) return false
    const footing = objectFooting(scene, layer, object)
    return (
      footing !== null &&
      Math.abs(y + offset.y - footing.lift - world.y - world.height / 2) < reach + world.height / 2
    )
  })
}

/** Unless the level is seen as Tiled draws it, a lift or a ledge is a block. */
function isBlockObject(
  { level, view }: Scene,
  { finish }: LayerStratum<ObjectLayer>,
  object: LevelObject,
): boolean {
  if (view.ownLayout || level.mode !== 'platform' || level.layout.kind !== 'orthogonal') return false
  return (ROLE_BIT[roleOfObject(level, object, finish.role)] & BLOCK_BITS & ~ROLE_BIT.wall) !== 0
}

export function objectBlocks({ scene }: Pass): Block[] {
  const { level, view, strata } = scene
  if (level.mode !== 'platform') return []
  return strata.flatMap((stratum) =>
    stratum.type === 'objects'
      ? picturedObjects(level, stratum.layer)
          .filter(({ object }) => isBlockObject(scene, stratum, object))
          .flatMap(({ object, cell }) => blocksIn(view, boundsOfPoints(gridOutline(level, object)), cell))
      : [],
  )
}

/** Tile objects as Tiled draws them in the level's own layout, and scenery projected in the other views. */
export function drawFlatObjects(pass: Pass, stratum: LayerStratum<ObjectLayer>): void {
  const { scene, raster } = pass
  const { offset } = stratum
  for (const pictured of nearbyObjects(pass, stratum)) {
    const { object } = pictured
    if (standsUpright(scene.level, scene.view, object) || isBlockObject(scene, stratum, object)) continue
    const art = artOf(pass, stratum, pictured)
    const { x, y } = scene.view.pixelToWorld(object)
    const place = scene.view.ownLayout
      ? placeObject(scene, pictured, art, { x: x + offset.x, y: y + offset.y })
      : onGround(scene, placeObject(scene, pictured, art, object), offset)
    const { lift, foot } = objectFooting(scene, stratum.layer, object)!
    const reach = objectReach(scene, object)
    standAt(pass, foot, lift, [x + offset.x - reach, x + offset.x + reach])
    raster.drawTransformed(art.bitmap, { ...place, origin: { x: place.origin.x, y: place.origin.y - lift } })
    raster.footing = LEVEL_GROUND
  }
}

/** The objects that stand upright. The tower's pass isn't in its world's pixels, so there all are listed. */
export function objectFigures(pass: Pass): Figure[] {
  const { level, view, strata } = pass.scene
  if (view.ownLayout && !view.turn) return []
  const figures = strata.flatMap((stratum) => {
    if (stratum.type !== 'objects') return []
    const objects = view.round ? picturedObjects(level, stratum.layer) : nearbyObjects(pass, stratum)
    return objects
      .filter(
        ({ object }) => standsUpright(level, view, object) && !isBlockObject(pass.scene, stratum, object),
      )
      .map((pictured) => {
        const { object } = pictured
        const { bitmap, share } = artOf(pass, stratum, pictured)
        const { x, y } = view.pixelToWorld(objectFoot(level, view, object))
        const sprite = {
          ...shareOf(figureBox(level, view, object), share),
          bitmap,
          opaque: false,
          outline: null,
        }
        const { lift, depth } = objectFooting(pass.scene, stratum.layer, object)!
        return {
          x: x + stratum.offset.x,
          y: y + stratum.offset.y,
          depth: depth + stratum.offset.y,
          lift,
          sprite,
        }
      })
  })
  if (!view.slanted) return figures
  return [...figures, ...objectBlocks(pass).map((block) => blockFigure(pass.scene, block, pass.raster.scale))]
}

/** An image layer lies on the ground, projected as the cells are. */
export function drawImageLayer(
  { scene, raster }: Pass,
  { layer, finish, offset }: LayerStratum<ImageLayer>,
): void {
  const whole = layer.image && scene.library.imageBitmap(layer.image, finish)
  if (!whole) return
  const extent = pixelExtent(scene.level)
  const bitmap = layer.fit ? fitBitmap(whole, layer.fit, extent) : whole
  const box = layer.fit ? fittedBox(layer.fit, whole, extent) : { ...whole, x: 0, y: 0 }
  const unmoved = {
    origin: { x: box.x, y: box.y },
    across: { x: box.width / bitmap.width, y: 0 },
    down: { x: 0, y: box.height / bitmap.height },
  }
  const { turn } = scene.tiling
  const { x, y } = (turn?.unturned ?? scene.tiling).ground
  const origin = { x: x + box.x + offset.x, y: y + box.y + offset.y }
  const own = turn
    ? { origin: turn.toTurned(origin), across: turn.forth(unmoved.across), down: turn.forth(unmoved.down) }
    : { ...unmoved, origin }
  const place = scene.view.ownLayout ? own : onGround(scene, unmoved, offset)
  raster.drawTransformed(bitmap, place, layer.repeatX, layer.repeatY)
}
