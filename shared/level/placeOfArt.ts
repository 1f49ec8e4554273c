import type { Rect, Size } from './geometry'
import type { Tileset } from './tileset'

/** Where a tile's picture lies, from the top left corner of a cell of the size `box`. Without a tileset it fills it. */
export function placeOfArt(tileset: Tileset | undefined, art: Size, box: Size): Rect {
  const fit = tileset ? tileset.fitToCell : 'stretch'
  const offset = tileset?.offset ?? { x: 0, y: 0 }
  if (!fit)
    return { x: offset.x, y: box.height - art.height + offset.y, width: art.width, height: art.height }
  const zoom = Math.min(box.width / art.width, box.height / art.height)
  const [width, height] = fit === 'contain' ? [art.width * zoom, art.height * zoom] : [box.width, box.height]
  return {
    x: (box.width - width) / 2 + (offset.x * width) / art.width,
    y: (box.height - height) / 2 + (offset.y * height) / art.height,
    width,
    height,
  }
}
