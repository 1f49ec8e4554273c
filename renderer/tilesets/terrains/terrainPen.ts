import { wangIdOfMask, type TerrainPair, type WangLayout } from '../../../shared/edit/tilesets/wangLayouts'
import { marksOf } from '../../../shared/edit/tilesets/wangMarks'
import { withLoneTile, withWangId, withWangMark } from '../../../shared/edit/tilesets/wangSets'
import type { Point } from '../../../shared/level/geometry'
import type { WangId, WangSet } from '../../../shared/level/tileset'
import { CENTRE } from './wangShapes'

/** What a press on the sheet does in the terrain editor. */
export type TerrainPen =
  | { readonly kind: 'paint' | 'erase' }
  | { readonly kind: 'layout'; readonly layout: WangLayout }
  | { readonly kind: 'pattern'; readonly wangId: WangId }

/** Painting a tile's middle brings it into the set; erasing there takes it out, marks and all. */
export function withPlacePainted(set: WangSet, tileId: number, place: number, color: number): WangSet {
  if (place !== CENTRE) return withWangMark(set, tileId, place, color)
  if (!color) return withWangId(set, tileId, null)
  return marksOf(set).get(tileId)?.some(Boolean) ? set : withLoneTile(set, tileId, color)
}

/** The marks that a press at `hovered` would give the tile at `place`, if any. */
export function previewOfPen(
  pen: TerrainPen,
  pair: TerrainPair,
  hovered: Point,
  place: Point,
): WangId | null {
  const [x, y] = [place.x - hovered.x, place.y - hovered.y]
  if (pen.kind === 'pattern') return x === 0 && y === 0 ? pen.wangId : null
  if (pen.kind !== 'layout') return null
  const mask = pen.layout.masks[y]?.[x] ?? null
  return mask === null ? null : wangIdOfMask(pen.layout.type, mask, pair)
}
