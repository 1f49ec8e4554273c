import { boundsOfPoints, cornersOf, type Point, type Rect, type Size } from '../level/geometry'
import { allLayers } from '../level/layerTree'
import type { Level } from '../level/level'
import { pixelExtent } from '../level/ownGrid'
import { restagger } from '../level/stagger'
import { usesBuiltInTiles } from '../level/usedTiles'
import { createView } from '../views/createView'
import { hillView } from '../views/hillView'
import { turnedTower } from '../views/homeCamera'
import type { View } from '../views/view'
import { ownViewOf, type ViewId } from '../views/viewId'
import type { Actor } from './actor'
import { createBitmap, type Bitmap, type Images } from './bitmap'
import { PLAIN_LOOK, type Look } from './look'
import { Painter } from './Painter'
import { Raster } from './Raster'
import { drawScene } from './scene/drawScene'
import type { Scene } from './scene/scene'
import { SceneKeeper } from './scene/SceneKeeper'
import { drawUnrolled } from './tower/drawUnrolled'
import { towerPictureBounds, type RowRange } from './tower/towerPictureBounds'

export interface PictureOptions {
  /** By default the level's own layout. */
  readonly view?: ViewId
  /** Overrides the level's own setting. */
  readonly shadows?: boolean
  readonly scale?: number
  /** In degrees: the tower from its front, or a slanted view by the nearest of its steps. */
  readonly turn?: number
  /** Lays the tower flat. */
  readonly unroll?: boolean
  /** The part of the tower to show; by default all. */
  readonly rows?: RowRange
  /** The cells that a picture in the level's own layout covers; by default all. */
  readonly cells?: Rect
  /** What the level's file adds to its image layers' offsets, which Tiled counts in a picture's size. */
  readonly imageShift?: Point
}

/** A whole level's picture. It is drawn in strips, so it may be larger than memory. */
export interface Picture extends Size {
  /** Where its first pixel lies in the view's world, at its scale. */
  readonly corner: Point
  drawStrip(top: number, rows: number): Bitmap
}

function groundOf({ level, view }: Scene, cells: Rect): Rect {
  const part = createView(view.id, {
    ...level,
    layout: restagger(level.layout, cells),
    width: cells.width,
    height: cells.height,
  })
  const [from, to] = [part.gridToWorld({ x: 0, y: 0 }), view.gridToWorld(cells)]
  const { ground } = part.tiling
  return { ...ground, x: ground.x + to.x - from.x, y: ground.y + to.y - from.y }
}

/** A view leaves room for plain walls and trees. Tall walls and pieces need more. */
function withRoomToStand({ tiling, highestWall, library }: Scene, { x, y, width, height }: Rect): Rect {
  const above = highestWall - tiling.wallHeight + (library.pieces?.size.height ?? 0)
  const beside = (library.pieces?.size.width ?? 0) / 4
  return { x: x - beside, y: y - above, width: width + 2 * beside, height: height + above }
}

/** As Tiled does, a picture in the level's own layout grows to hold layers that are offset. */
function pictureBounds(scene: Scene, options: PictureOptions): Rect {
  const { cells, unroll, rows, imageShift: images = { x: 0, y: 0 } } = options
  const { level, view, tiling } = scene
  if (view.round) return towerPictureBounds(level, unroll, rows)
  const bounds = withRoomToStand(scene, hillView(view, level, scene.hills).bounds)
  if (!view.ownLayout || view.turn || (tiling.wallHeight > 0 && usesBuiltInTiles(level))) return bounds
  if (level.trim && level.layout.kind === 'orthogonal' && !cells) return { x: 0, y: 0, ...pixelExtent(level) }
  const offsets = allLayers(level).flatMap(({ layer, offset }) => {
    if (layer.type === 'image') return [{ x: offset.x + images.x, y: offset.y + images.y }]
    return layer.type === 'group' ? [] : [offset]
  })
  const shifts = [
    { x: 0, y: 0 },
    { x: 0, y: bounds.y - view.bounds.y },
    ...offsets.map(({ x, y }) => ({
      x: Math.sign(x) * Math.ceil(Math.abs(x)),
      y: Math.sign(y) * Math.ceil(Math.abs(y)),
    })),
  ]
  return boundsOfPoints(
    shifts.flatMap((shift) =>
      cornersOf(cells ? groundOf(scene, cells) : tiling.ground).map(({ x, y }) => ({
        x: x + shift.x,
        y: y + shift.y,
      })),
    ),
  )
}

function frameOf(source: Level, images: Images, options: PictureOptions) {
  const { view = ownViewOf(source), shadows = source.shadows.enabled, scale = 1, turn = 0 } = options
  const level = { ...source, shadows: { ...source.shadows, enabled: shadows } }
  const scene = new SceneKeeper(view).sceneOf(level, images, PLAIN_LOOK, turn)
  const bounds = pictureBounds(scene, options)
  return {
    scene,
    scale,
    width: Math.max(1, Math.round(bounds.width * scale)),
    height: Math.max(1, Math.round(bounds.height * scale)),
    corner: { x: Math.round(bounds.x * scale), y: Math.round(bounds.y * scale) },
    look: { ...PLAIN_LOOK, skySpan: { top: bounds.y, height: bounds.height } },
  }
}

/** Draws rows of a tower's picture, turned by some degrees from its front. */
function towerStrips(
  { scene, scale, width, corner }: ReturnType<typeof frameOf>,
  images: Images,
  look: Look,
) {
  const { level } = scene
  const painter = new Painter(scene.view.id)
  const withBackdrops = { ...look, parallaxOrigin: { x: 0, y: 0 } }
  return (top: number, rows: number, turn: number, actors?: readonly Actor[]): Bitmap => {
    const camera = {
      x: turnedTower(level, turn),
      y: (corner.y + top + rows / 2) / scale,
      zoom: scale,
      width,
      height: rows,
    }
    return {
      width,
      height: rows,
      pixels: painter.paint({ level, images, look: withBackdrops, camera, actors }).bitmap.pixels.slice(),
    }
  }
}

export function createPicture(level: Level, images: Images, options: PictureOptions = {}): Picture {
  const frame = frameOf(level, images, options)
  const { scene, scale, width, height, look } = frame
  const drawTower = towerStrips(frame, images, look)
  return {
    width,
    height,
    corner: frame.corner,
    drawStrip(top, rows) {
      if (scene.view.round && !options.unroll) return drawTower(top, rows, options.turn ?? 0)
      const bitmap = createBitmap(width, rows)
      const corner = { x: frame.corner.x, y: frame.corner.y + top }
      if (scene.view.round) drawUnrolled({ ...scene, look }, { bitmap, corner, scale })
      else
        drawScene({
          scene,
          raster: new Raster(bitmap, corner, scale),
          clock: { time: 0, nextChange: Infinity },
        })
      return bitmap
    },
  }
}

/** The tower from any side, before a landscape that stays still. */
export interface TurningPicture extends Size {
  readonly view: View
  drawTurned(degrees: number, actors: readonly Actor[]): Bitmap
}

export function createTurningPicture(
  level: Level,
  images: Images,
  options: Pick<PictureOptions, 'shadows' | 'scale' | 'rows'>,
): TurningPicture {
  const frame = frameOf(level, images, { ...options, view: 'tower' })
  const { width, height } = frame
  const drawTower = towerStrips(frame, images, { ...frame.look, stillLandscape: true })
  return {
    width,
    height,
    view: frame.scene.view,
    drawTurned: (degrees, actors) => drawTower(0, height, degrees, actors),
  }
}
