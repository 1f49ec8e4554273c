import { boundsOfPoints, cornersOf, growRect, type Point, type Rect, type Size } from '../level/geometry'
import { allLayers } from '../level/layerTree'
import type { Level } from '../level/level'
import { pixelExtent } from '../level/ownGrid'
import { restagger } from '../level/stagger'
import { towerLookOf } from '../level/towerLook'
import { usesBuiltInTiles } from '../level/usedTiles'
import { createView } from '../views/createView'
import { hillView } from '../views/hillView'
import { turnedTower } from '../views/homeCamera'
import { reliefView } from '../views/reliefView'
import { ownViewOf, type ViewId } from '../views/viewId'
import { createBitmap, type Bitmap, type Images } from './bitmap'
import { PLAIN_LOOK } from './look'
import { Painter } from './Painter'
import { Raster } from './Raster'
import { drawScene } from './scene/drawScene'
import type { Scene } from './scene/scene'
import { SceneKeeper } from './scene/SceneKeeper'

export interface PictureOptions {
  /** By default the level's own layout. */
  readonly view?: ViewId
  /** Overrides the level's own setting. */
  readonly shadows?: boolean
  readonly scale?: number
  /** In degrees: the tower from its front, or a slanted view by the nearest of its steps. */
  readonly turn?: number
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

/** The sky at each side of the tower, in world pixels. */
const TOWER_MARGIN = 48
/** And this much more where it has scenery to show. */
const SCENERY_MARGIN = 120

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
function pictureBounds(scene: Scene, { cells, imageShift: images = { x: 0, y: 0 } }: PictureOptions): Rect {
  const { level, view, tiling } = scene
  if (view.round) {
    const tower = growRect(reliefView(view, level).bounds, TOWER_MARGIN)
    const more = towerLookOf(level).scenery ? SCENERY_MARGIN : 0
    return { ...tower, x: tower.x - more, width: tower.width + 2 * more }
  }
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

export function createPicture(source: Level, images: Images, options: PictureOptions = {}): Picture {
  const { view = ownViewOf(source), shadows = source.shadows.enabled, scale = 1, turn = 0 } = options
  const level = { ...source, shadows: { ...source.shadows, enabled: shadows } }
  const scene = new SceneKeeper(view).sceneOf(level, images, PLAIN_LOOK, turn)
  const bounds = pictureBounds(scene, options)
  const [width, height] = [
    Math.max(1, Math.round(bounds.width * scale)),
    Math.max(1, Math.round(bounds.height * scale)),
  ]
  const corner = { x: Math.round(bounds.x * scale), y: Math.round(bounds.y * scale) }
  const tower = new Painter(view)
  const look = { ...PLAIN_LOOK, skySpan: { top: bounds.y, height: bounds.height } }
  return {
    width,
    height,
    corner,
    drawStrip(top, rows) {
      if (scene.view.round) {
        const camera = {
          x: turnedTower(level, turn),
          y: (corner.y + top + rows / 2) / scale,
          zoom: scale,
          width,
          height: rows,
        }
        const { pixels } = tower.paint({ level, images, look, camera }).bitmap
        return { width, height: rows, pixels: pixels.slice() }
      }
      const strip = createBitmap(width, rows)
      drawScene({
        scene,
        raster: new Raster(strip, { x: corner.x, y: corner.y + top }, scale),
        clock: { time: 0, nextChange: Infinity },
      })
      return strip
    },
  }
}
