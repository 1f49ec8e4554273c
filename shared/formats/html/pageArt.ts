import { artInSight, artOfTile, leavesTrace, type ArtPart } from '../../draw/artInSight'
import { createBitmap, type Bitmap } from '../../draw/bitmap'
import { worldOffset } from '../../draw/scene/scene'
import type { Cell } from '../../level/cell'
import {
  boundsOfPoints,
  cornersOf,
  intersectRects,
  roundRectOut,
  type Point,
  type Rect,
} from '../../level/geometry'
import type { Level } from '../../level/level'
import { LIMITS } from '../../level/limits'
import type { AnyView } from '../../views/createView'
import { ownViewOf } from '../../views/viewId'

const WHOLE: Rect = { x: 0, y: 0, width: LIMITS.imageSide, height: LIMITS.imageSide }

/** Where the level lies in the image of a layer with this offset. */
function levelInImage(level: Level, view: AnyView, offset: Point): Rect {
  if (view.id !== 'tower' && view.id === ownViewOf(level))
    return { ...view.tiling.ground, x: -offset.x, y: -offset.y }
  const shift = worldOffset(view, level, offset)
  const corners = cornersOf({ x: 0, y: 0, width: level.width, height: level.height })
    .map((corner) => view.gridToWorld(corner))
    .map(({ x, y }) => view.worldToPixel({ x: x - shift.x, y: y - shift.y }))
  return boundsOfPoints(corners)
}

/**
 * By path, the parts that a page draws of each image that its visible layers name, which may be none.
 * As in a picture, an image layer ends where the level does. `actors` are drawn whatever layer they are on.
 */
export function pageArt(level: Level, view: AnyView, actors: Iterable<Cell>): Map<string, Rect[]> {
  const art = new Map<string, Rect[]>()
  const add = ({ image, crop }: ArtPart, within: Rect | null): void => {
    if (!art.has(image.path)) art.set(image.path, [])
    const part = within && intersectRects(crop ?? WHOLE, within)
    if (part) art.get(image.path)!.push(roundRectOut(part))
  }
  for (const layerArt of artInSight(level)) {
    const { layer, offset } = layerArt.placed
    const within =
      layer.type === 'image'
        ? {
            ...levelInImage(level, view, offset),
            ...(layer.repeatX && { x: 0, width: WHOLE.width }),
            ...(layer.repeatY && { y: 0, height: WHOLE.height }),
          }
        : WHOLE
    for (const part of layerArt.parts) add(part, leavesTrace(layerArt) ? within : null)
  }
  for (const cell of new Set(actors)) for (const part of artOfTile(level, cell)) add(part, WHOLE)
  return art
}

/** The parts where they were, with all else clear, and nothing to the right of them or below. */
export function withPartsOnly(bitmap: Bitmap, wanted: readonly Rect[]): Bitmap {
  const all = { x: 0, y: 0, width: bitmap.width, height: bitmap.height }
  const parts = wanted.flatMap((part) => intersectRects(part, all) ?? [])
  const kept = createBitmap(
    parts.reduce((most, { x, width }) => Math.max(most, x + width), 1),
    parts.reduce((most, { y, height }) => Math.max(most, y + height), 1),
  )
  for (const { x, y, width, height } of parts) {
    for (let row = y; row < y + height; row++) {
      const start = row * bitmap.width + x
      kept.pixels.set(bitmap.pixels.subarray(start, start + width), row * kept.width + x)
    }
  }
  return kept
}
