import { useRef, useState, type MouseEvent, type ReactNode } from 'react'
import type { Bitmap } from '../../../shared/draw/bitmap'
import type { Slicing } from '../../../shared/edit/tilesets/sheets'
import { clamp, type Rect, type Size } from '../../../shared/level/geometry'
import { formatCount } from '../../../shared/level/limits'
import { measureSheet } from '../../../shared/level/sheetIds'
import type { ImageRef } from '../../../shared/level/tileset'
import { pointInContent, ScrollCanvas } from '../../tiles/ScrollCanvas'
import { ZoomBar } from '../../tiles/ZoomBar'
import { themeColor } from '../../widgets/canvasContext'
import { canvasOfImage } from '../../widgets/drawTile'
import styles from './tileset.module.css'

interface SheetPreviewProps {
  readonly image: ImageRef
  readonly bitmap: Bitmap
  readonly slicing: Slicing
  /** While it is given, a click picks the colour under the pointer. */
  readonly onPick?: (color: string) => void
}

const CHECK = 8
/** Closer lines than this would hide the image. */
const LEAST_PITCH = 4
const SCALES = { least: 1 / 32, most: 16, mostFitted: 8 }

function colorOfPixel(pixel: number): string {
  return `#${[0, 8, 16].map((shift) => ((pixel >> shift) & 255).toString(16).padStart(2, '0')).join('')}`
}

function drawChecks(context: CanvasRenderingContext2D, { x, y, width, height }: Rect): void {
  context.fillStyle = themeColor('--border')
  for (let row = Math.floor(y / CHECK); row * CHECK < y + height; row++) {
    const first = Math.floor(x / CHECK / 2) * 2 + (row % 2)
    for (let left = first * CHECK; left < x + width; left += 2 * CHECK)
      context.fillRect(left, row * CHECK, CHECK, CHECK)
  }
}

/** The whole image under the grid that cuts it, with whatever falls in no tile dimmed. */
export function SheetPreview({ image, bitmap, slicing, onPick }: SheetPreviewProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null)
  const [view, setView] = useState<Size>({ width: 1, height: 1 })
  const [zoom, setZoom] = useState<number | null>(null)
  const fitted = Math.min(view.width / bitmap.width, view.height / bitmap.height, SCALES.mostFitted)
  const scale = zoom ?? (fitted > 2 ? Math.floor(fitted) : fitted)
  const content = { width: Math.floor(bitmap.width * scale), height: Math.floor(bitmap.height * scale) }
  const { tileWidth, tileHeight, margin, spacing } = slicing
  const { columns, rows } = measureSheet(bitmap, { width: tileWidth, height: tileHeight }, margin, spacing)

  function draw(context: CanvasRenderingContext2D, visible: Rect): void {
    drawChecks(context, visible)
    context.imageSmoothingEnabled = scale < 1
    context.drawImage(canvasOfImage(bitmap, image), 0, 0, content.width, content.height)
    if (Math.min(tileWidth, tileHeight) * scale < LEAST_PITCH) return
    const spans = (count: number, size: number, from: number, length: number): [number, number][] =>
      Array.from({ length: count }, (_, i) => margin + i * (size + spacing))
        .map((start): [number, number] => [Math.round(start * scale), Math.round((start + size) * scale)])
        .filter(([start, end]) => end >= from && start <= from + length)
    const tiles = new Path2D()
    const across = spans(columns, tileWidth, visible.x, visible.width)
    for (const [top, bottom] of spans(rows, tileHeight, visible.y, visible.height)) {
      for (const [left, right] of across) tiles.rect(left + 0.5, top + 0.5, right - left, bottom - top)
    }
    const unused = new Path2D(tiles)
    unused.rect(0, 0, content.width, content.height)
    context.fillStyle = '#000000a6'
    context.fill(unused, 'evenodd')
    context.strokeStyle = themeColor('--accent')
    context.stroke(tiles)
  }

  function pick(event: MouseEvent): void {
    const point = pointInContent(scroller.current!, event)
    const [x, y] = [Math.floor(point.x / scale), Math.floor(point.y / scale)]
    const pixel = x < bitmap.width ? (bitmap.pixels[y * bitmap.width + x] ?? 0) : 0
    if (pixel >>> 24 === 255) onPick?.(colorOfPixel(pixel))
  }

  const step = (direction: 1 | -1): void =>
    setZoom(clamp(scale * 1.5 ** direction, SCALES.least, SCALES.most))
  const asPicture = { role: 'img', tabIndex: 0 }
  return (
    <div className={styles.preview}>
      <ScrollCanvas
        {...asPicture}
        aria-label="The sheet, cut into tiles"
        className={onPick && styles.picking}
        scroller={scroller}
        content={content}
        draw={draw}
        onViewSize={setView}
        onZoom={step}
        onClick={pick}
      />
      <ZoomBar onZoom={step} onFit={() => setZoom(null)}>
        {`${bitmap.width} × ${bitmap.height} px · ${columns} × ${rows} tiles, ${formatCount(columns * rows)} in all`}
      </ZoomBar>
    </div>
  )
}
