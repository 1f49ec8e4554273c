import { growRect, type Point, type Rect } from '../../shared/level/geometry'
import type { Tile } from '../../shared/level/tileset'
import { themeColor } from '../widgets/canvasContext'
import { drawBadge, ROLE_BADGES } from './roleBadges'
import { boxOfPlace, type TileGrid } from './tileGrid'

const ANIMATED_BADGE = { sign: '›', color: '#ffffff' }
const HALO = '#000000b3'

export function forEachVisibleTile(
  grid: TileGrid,
  visible: Rect,
  visit: (tileId: number, box: Rect, place: Point) => void,
): void {
  const { width, height } = grid.pitch
  for (let y = Math.floor(visible.y / height); y * height < visible.y + visible.height; y++) {
    for (let x = Math.floor(visible.x / width); x * width < visible.x + visible.width; x++) {
      const place = { x, y }
      const tileId = grid.tileAt(place)
      if (tileId !== null) visit(tileId, boxOfPlace(grid, place), place)
    }
  }
}

export function drawTileBadges(context: CanvasRenderingContext2D, tile: Tile | undefined, box: Rect): void {
  if (tile?.role) drawBadge(context, ROLE_BADGES[tile.role], box)
  if (tile?.animation) drawBadge(context, ANIMATED_BADGE, box, 'right')
}

/** A dark line under a bright one shows on any art. */
function strokeWithHalo(context: CanvasRenderingContext2D, path: Path2D, color: string): void {
  context.lineCap = 'square'
  for (const [style, width] of [[HALO, 5] as const, [color, 2] as const]) {
    context.strokeStyle = style
    context.lineWidth = width
    context.stroke(path)
  }
}

/** Tints the selected tiles, and outlines each patch of them. */
export function drawSelection(
  context: CanvasRenderingContext2D,
  grid: TileGrid,
  visible: Rect,
  selected: ReadonlySet<number>,
): void {
  const accent = themeColor('--accent')
  const outline = new Path2D()
  const isOpen = (x: number, y: number): boolean => !selected.has(grid.tileAt({ x, y }) ?? -1)
  const line = (fromX: number, fromY: number, toX: number, toY: number): void => {
    outline.moveTo(fromX, fromY)
    outline.lineTo(toX, toY)
  }
  context.fillStyle = `${accent}30`
  forEachVisibleTile(grid, visible, (tileId, box, { x, y }) => {
    if (!selected.has(tileId)) return
    context.fillRect(box.x, box.y, box.width, box.height)
    const [north, south, west, east] = [
      isOpen(x, y - 1),
      isOpen(x, y + 1),
      isOpen(x - 1, y),
      isOpen(x + 1, y),
    ]
    // Lines run on across the gap to a selected neighbour.
    const [left, top] = [box.x + (west ? 1 : 0), box.y + (north ? 1 : 0)]
    const [right, bottom] = [box.x + box.width - (east ? 1 : 0), box.y + box.height - (south ? 1 : 0)]
    if (north) line(left, top, right, top)
    if (south) line(left, bottom, right, bottom)
    if (west) line(left, top, left, bottom)
    if (east) line(right, top, right, bottom)
  })
  strokeWithHalo(context, outline, '#ffffff')
}

export function drawCursor(context: CanvasRenderingContext2D, box: Rect): void {
  const { x, y, width, height } = growRect(box, -1)
  const path = new Path2D()
  path.rect(x, y, width, height)
  strokeWithHalo(context, path, themeColor('--accent'))
}
