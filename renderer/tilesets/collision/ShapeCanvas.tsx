/* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-noninteractive-element-interactions -- an application is interactive */
import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react'
import { distance, minus } from '../../../shared/edit/objects/pointMaths'
import { FEWEST_POINTS, removePoint } from '../../../shared/edit/objects/polygonPoints'
import { boxShape, polygonShape, tileArtSize } from '../../../shared/edit/tilesets/collision'
import { boundsOfPoints, type Point } from '../../../shared/level/geometry'
import type { LevelObject } from '../../../shared/level/levelObject'
import { hasPoints } from '../../../shared/level/objectOutline'
import type { Tileset } from '../../../shared/level/tileset'
import { TileThumb } from '../../tiles/TileThumb'
import { handlesOfShape, movedShape, snapToTile, type ShapeHandle } from './shapeHandles'
import { SHAPE_COLOR, shapePath } from './shapePath'
import styles from './collision.module.css'

export type ShapeTool = 'select' | 'rectangle' | 'ellipse' | 'polygon'

interface ShapeCanvasProps {
  readonly tileset: Tileset
  readonly tileId: number
  readonly tool: ShapeTool
  /** How many snapping steps the tile has; 0 for pixels. */
  readonly divisions: number
  readonly chosen: LevelObject | undefined
  readonly onChoose: (id: number | null) => void
  /** Adds a shape, or replaces the one with its id. */
  readonly onPut: (shape: LevelObject) => void
  readonly onRemove: (shape: LevelObject) => void
}

interface Drag {
  readonly shapeAt: (pixel: Point) => LevelObject | null
  readonly draft: LevelObject | null
}

const ART = 264
const MARGIN = 16
const NUDGES: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

/** One tile, large, with its collision shapes to draw and drag. A drag is one change, made on release. */
export function ShapeCanvas(props: ShapeCanvasProps): ReactNode {
  const { tileset, tileId, tool, divisions, chosen, onChoose, onPut, onRemove } = props
  const [drag, setDrag] = useState<Drag | null>(null)
  const [corners, setCorners] = useState<readonly Point[]>([])
  const [hovered, setHovered] = useState<Point | null>(null)
  const size = tileArtSize(tileset, tileId)
  const longest = Math.max(size.width, size.height)
  /** One pixel of the screen, in the tile's. */
  const dot = longest / ART
  const side = longest + 2 * MARGIN * dot
  const corner = { x: (size.width - side) / 2, y: (size.height - side) / 2 }
  const stored = tileset.tiles[tileId]?.collision ?? []
  const draft = drag?.draft
  const shapes = draft ? [...stored.filter(({ id }) => id !== draft.id), draft] : stored
  const handled = tool === 'select' ? (draft ?? chosen) : undefined

  function pixelOf({ currentTarget, clientX, clientY, ctrlKey, metaKey }: PointerEvent): Point {
    const { x, y } = currentTarget.closest('svg')!.getBoundingClientRect()
    const pixel = { x: corner.x + (clientX - x) * dot, y: corner.y + (clientY - y) * dot }
    return snapToTile(pixel, size, ctrlKey || metaKey ? 0 : divisions)
  }

  function startDrag(event: PointerEvent, shapeAt: Drag['shapeAt']): void {
    event.stopPropagation()
    event.currentTarget.closest('svg')!.setPointerCapture(event.pointerId)
    setDrag({ shapeAt, draft: null })
  }

  function finishPolygon(): void {
    if (corners.length >= FEWEST_POINTS.polygon) onPut(polygonShape(corners, stored))
    setCorners([])
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return finishPolygon()
    const from = pixelOf(event)
    if (tool === 'select') return onChoose(null)
    if (tool === 'polygon') {
      const closes = [corners[0], corners.at(-1)].some((end) => end && distance(end, from) < 6 * dot)
      return closes ? finishPolygon() : setCorners([...corners, from])
    }
    startDrag(event, (to) => {
      const box = boundsOfPoints([from, to])
      return box.width > 0 && box.height > 0 ? boxShape(tool, box, stored) : null
    })
  }

  function pressShape(event: PointerEvent, shape: LevelObject): void {
    if (tool !== 'select' || event.button !== 0) return
    const from = pixelOf(event)
    onChoose(shape.id)
    startDrag(event, (to) => movedShape(shape, minus(to, from)))
  }

  function pressHandle(event: PointerEvent, handle: ShapeHandle, shape: LevelObject): void {
    if (event.button === 0) return startDrag(event, (to) => handle.dragTo(to))
    event.stopPropagation()
    if (handle.kind === 'corner' && hasPoints(shape) && shape.points.length > FEWEST_POINTS[shape.shape])
      onPut(removePoint(shape, handle.index))
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event
    const removes = key === 'Delete' || key === 'Backspace'
    if (key === 'Escape') {
      setDrag(null)
      setCorners([])
    } else if (corners.length > 0 && key === 'Enter') finishPolygon()
    else if (corners.length > 0 && removes) setCorners(corners.slice(0, -1))
    else if (chosen && removes) onRemove(chosen)
    else if (chosen && NUDGES[key]) onPut(movedShape(chosen, NUDGES[key]))
    else return
    event.preventDefault()
  }

  const lines = Array.from({ length: divisions + 1 }, (_, i) => i / (divisions || 1)).map(
    (share) => `M${share * size.width} 0V${size.height}M0 ${share * size.height}H${size.width}`,
  )
  const sketch = [...corners, ...(hovered && corners[0] ? [hovered] : [])]
  return (
    <div className={styles.stage} style={{ padding: MARGIN, color: SHAPE_COLOR }}>
      <TileThumb tileset={tileset} tileId={tileId} size={ART} />
      <svg
        role="application"
        aria-label="Collision shapes"
        tabIndex={0}
        // While a shape is under way, Escape abandons it and leaves the dialog open.
        data-field={drag || corners.length > 0 ? '' : undefined}
        viewBox={`${corner.x} ${corner.y} ${side} ${side}`}
        className={tool === 'select' ? undefined : styles.drawing}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={onKeyDown}
        onPointerDown={press}
        onPointerMove={(event) => {
          if (drag) setDrag({ ...drag, draft: drag.shapeAt(pixelOf(event)) })
          else if (tool === 'polygon') setHovered(pixelOf(event))
        }}
        onPointerUp={() => {
          if (draft) onPut(draft)
          setDrag(null)
        }}
        onPointerCancel={() => setDrag(null)}
      >
        <path className={styles.grid} d={lines.join('')} />
        {shapes.map((shape) => (
          <path
            key={shape.id}
            className={styles.shape}
            data-chosen={shape.id === handled?.id || undefined}
            d={shapePath(shape)}
            onPointerDown={(event) => pressShape(event, shape)}
          />
        ))}
        <polyline className={styles.shape} points={sketch.map(({ x, y }) => `${x},${y}`).join(' ')} />
        {corners.map(({ x, y }, i) => (
          <circle key={i} className={styles.handle} cx={x} cy={y} r={4 * dot} />
        ))}
        {handled &&
          handlesOfShape(handled).map((handle) => (
            <circle
              key={`${handle.kind} ${handle.index}`}
              className={styles.handle}
              cx={handle.x}
              cy={handle.y}
              r={(handle.kind === 'edge' ? 3.5 : 5.5) * dot}
              onPointerDown={(event) => pressHandle(event, handle, handled)}
            />
          ))}
      </svg>
    </div>
  )
}
