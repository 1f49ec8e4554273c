import type { Cell } from '../level/cell'
import {
  boundsOfPoints,
  cornersOf,
  intersectRects,
  roundRectOut,
  type Point,
  type Rect,
  type Size,
} from '../level/geometry'
import { roleOfTile } from '../level/tileRoles'
import type { Camera } from '../views/spaces'
import { createBitmap, type Bitmap } from './bitmap'
import { cornerOf } from './frame'
import { Raster, type Sprite } from './Raster'
import type { Scene } from './scene/scene'
import { GROUND, WALL, type TileSprite } from './sprites/projection'
import { THING_ELEVATION } from './tower/towerFigures'
import { wallElevationAt } from './wallElevation'

interface Placed extends Point {
  readonly lift: number
  readonly sprite: Sprite
}

/** On the tower a tile fills its cell's outline, which is close enough for a preview. */
function placeOnTower({ view }: Scene, camera: Camera, at: Point, sprite: TileSprite): Placed[] {
  const outline = view.outline(
    at,
    camera,
    sprite.kind === WALL ? 1 : sprite.kind === GROUND ? 0 : THING_ELEVATION,
  )
  if (outline.length === 0) return []
  const box = boundsOfPoints(outline)
  const width = sprite.kind === WALL || sprite.kind === GROUND ? box.width / camera.zoom : sprite.width
  const [x, y] = [(box.x + box.width / 2) / camera.zoom, (box.y + box.height / 2) / camera.zoom]
  return [{ x, y, lift: 0, sprite: { ...sprite, x: -width / 2, width } }]
}

/** Cells that aren't in the level, such as the brush's ghost, drawn alone. `area` is their place in the frame. */
export function drawLooseCells(
  scene: Scene,
  camera: Camera,
  cells: readonly (Point & { readonly cell: Cell })[],
  cellSize?: Size,
): { bitmap: Bitmap; area: Rect } | null {
  const { level, view, library } = scene
  const { zoom } = camera
  const sprites = library.tiles({ role: undefined, tint: null, veil: null, cell: cellSize })
  sprites.setScale(zoom, library.rough)
  const placed = cells.flatMap(({ x, y, cell }): Placed[] => {
    if (!cell) return []
    const sprite = sprites.get(cell, { time: 0, nextChange: Infinity })
    if (view.round) return placeOnTower(scene, camera, { x, y }, sprite)
    const centre = view.gridToWorld({ x: x + 0.5, y: y + 0.5 })
    const onWall = roleOfTile(level, cell) === 'prop' ? wallElevationAt(level, view, { x, y }) : 0
    const lift = (scene.hills?.liftAt(centre) ?? 0) + onWall * view.tiling.wallHeight
    return [{ x: centre.x, y: centre.y, lift, sprite }]
  })
  const corner = view.round ? { x: 0, y: 0 } : cornerOf(camera)
  const bounds = boundsOfPoints(
    placed.flatMap(({ x, y, lift, sprite }) =>
      cornersOf(sprite).map((c) => ({ x: (x + c.x) * zoom, y: (y - lift + c.y) * zoom })),
    ),
  )
  const part =
    placed.length > 0 &&
    intersectRects(roundRectOut(bounds), { ...corner, width: camera.width, height: camera.height })
  if (!part) return null
  const bitmap = createBitmap(part.width, part.height)
  const raster = new Raster(bitmap, part, zoom)
  for (const { x, y, lift, sprite } of placed.sort((a, b) => a.y - b.y))
    raster.drawSprite(sprite, x, y - lift)
  return { bitmap, area: { ...part, x: part.x - corner.x, y: part.y - corner.y } }
}
