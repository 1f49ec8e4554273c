import { basename } from 'pathe'
import {
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react'
import { clamp, type Point, type Rect, type Size } from '../../shared/level/geometry'
import { ROLE_TABLE } from '../../shared/level/role'
import { tileIndexOf } from '../../shared/level/sheetIds'
import type { Tileset } from '../../shared/level/tileset'
import { imagesState } from '../editor/images'
import { useEditorState } from '../editor/useEditor'
import { themeColor } from '../widgets/canvasContext'
import { drawTile } from '../widgets/drawTile'
import { drawCursor, drawSelection, forEachVisibleTile } from './drawTileGrid'
import { pointInContent, ScrollCanvas } from './ScrollCanvas'
import {
  boxOfPlace,
  fittingTileWidth,
  stepTileWidth,
  tileGrid,
  wholeTileWidth,
  type TileGrid,
} from './tileGrid'
import type { TileDrag, TileHit, TilePress } from './tilePress'
import { ZoomBar } from './ZoomBar'
import styles from './tiles.module.css'

/** A line about a tile, under the number that exports give it. */
function describeTile(tileset: Tileset, tileId: number): string {
  const tile = tileset.tiles[tileId]
  const path = tile?.image?.path
  return [
    `Tile ${tileIndexOf(tileset, tileId)}`,
    tile?.role && ROLE_TABLE[tile.role].title,
    tile?.animation && 'Animated',
    tile?.className,
    path && !path.startsWith('data:') && basename(path),
  ]
    .filter(Boolean)
    .join(' · ')
}

interface TileCanvasProps {
  readonly label: string
  readonly tileset: Tileset
  /** The largest that tiles are shown before the user zooms. */
  readonly largestTile: number
  /** `null` fits the sheet to the width. */
  readonly tileWidth: number | null
  readonly onTileWidth: (width: number | null) => void
  readonly selected?: ReadonlySet<number>
  /** A tile to scroll to whenever this changes. */
  readonly reveal?: number
  /** Arrow keys press the tile that they reach; otherwise only Enter and Space do. */
  readonly pressOnArrows: boolean
  readonly decorate: (context: CanvasRenderingContext2D, tileId: number, box: Rect, place: Point) => void
  readonly onPress: (press: TilePress) => TileDrag | void
  readonly onHover?: (hit: TileHit | null) => void
  readonly onSelectAll?: (grid: TileGrid) => void
  /** Shown under the tiles while the pointer is elsewhere. */
  readonly hint: string
}

const KEY_STEPS = new Map<string, Point>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
  ['PageUp', { x: 0, y: -8 }],
  ['PageDown', { x: 0, y: 8 }],
  ['Home', { x: -Infinity, y: 0 }],
  ['End', { x: Infinity, y: 0 }],
  ['Enter', { x: 0, y: 0 }],
  [' ', { x: 0, y: 0 }],
])

/** A tileset's tiles, to be pressed, dragged across or walked with the arrow keys. */
export function TileCanvas(props: TileCanvasProps): ReactNode {
  const { label, tileset, largestTile, onTileWidth, selected, reveal, decorate, onPress, onHover } = props
  const images = useEditorState(imagesState)
  const scroller = useRef<HTMLDivElement>(null)
  const drag = useRef<TileDrag | null>(null)
  const anchor = useRef<Point>({ x: 0, y: 0 })
  const cursorId = useId()
  const [view, setView] = useState<Size>({ width: 0, height: 0 })
  const [cursor, setCursor] = useState<Point>({ x: 0, y: 0 })
  const [usingKeys, setUsingKeys] = useState(false)
  const [hovered, setHovered] = useState<number | null>(null)
  const tileWidth = props.tileWidth ?? fittingTileWidth(tileset, view.width, largestTile)
  const grid = useMemo(() => tileGrid(tileset, tileWidth, view.width), [tileset, tileWidth, view.width])

  const onGrid = ({ x, y }: Point): Point => ({
    x: clamp(x, 0, grid.columns - 1),
    y: clamp(y, 0, grid.rows - 1),
  })

  function scrollTo(place: Point): void {
    const { x, y, width, height } = boxOfPlace(grid, place)
    const element = scroller.current!
    element.scrollTo(
      clamp(element.scrollLeft, x + width - element.clientWidth, x),
      clamp(element.scrollTop, y + height - element.clientHeight, y),
    )
  }

  function moveCursor(place: Point): void {
    setCursor(place)
    scrollTo(place)
  }

  /** Where the selection is, if it was made elsewhere and so doesn't hold the cursor. */
  function placeToReveal(): Point | null {
    const holdsCursor =
      selected?.has(grid.tileAt(cursor) ?? -1) && document.activeElement === scroller.current
    return reveal === undefined || holdsCursor ? null : grid.placeOf(reveal)
  }

  const revealSelection = useEffectEvent(() => {
    const place = placeToReveal()
    if (place) scrollTo(place)
  })
  const isMeasured = view.width > 0
  useEffect(() => {
    if (isMeasured) revealSelection()
  }, [reveal, isMeasured])

  function hitOf(event: PointerEvent): TileHit {
    const point = pointInContent(scroller.current!, event)
    const under = { x: Math.floor(point.x / grid.pitch.width), y: Math.floor(point.y / grid.pitch.height) }
    const box = boxOfPlace(grid, under)
    const within = { x: (point.x - box.x) / box.width, y: (point.y - box.y) / box.height }
    return { grid, place: onGrid(under), tileId: grid.tileAt(under), within }
  }

  function press(hit: TileHit, event: PointerEvent | KeyboardEvent): TileDrag | void {
    if (!event.shiftKey) anchor.current = hit.place
    const secondary = 'button' in event && event.button === 2
    return onPress({
      ...hit,
      anchor: onGrid(anchor.current),
      adding: event.ctrlKey || event.metaKey,
      secondary,
    })
  }

  function onPointerDown(event: PointerEvent<HTMLDivElement>): void {
    const hit = hitOf(event)
    // A press on the scroller itself is one on a scroll bar.
    if (event.target === event.currentTarget || hit.tileId === null || event.button === 1) return
    event.currentTarget.setPointerCapture(event.pointerId)
    setUsingKeys(false)
    setCursor(hit.place)
    drag.current = press(hit, event) ?? null
  }

  function onPointerMove(event: PointerEvent): void {
    const hit = hitOf(event)
    setHovered(hit.tileId)
    onHover?.(hit.tileId === null ? null : hit)
    if (!drag.current) return
    if (hit.place.x !== cursor.x || hit.place.y !== cursor.y) moveCursor(hit.place)
    drag.current.move(hit)
  }

  function release(): void {
    drag.current?.release?.()
    drag.current = null
  }

  function onKeyDown(event: KeyboardEvent): void {
    const held = event.ctrlKey || event.metaKey
    const step = event.altKey ? undefined : KEY_STEPS.get(event.key)
    if (held && event.code === 'KeyA' && props.onSelectAll) props.onSelectAll(grid)
    else if (step) {
      const place = onGrid({ x: cursor.x + step.x, y: cursor.y + step.y })
      const hit = { grid, place, tileId: grid.tileAt(place), within: null }
      const presses = (step.x === 0 && step.y === 0) || (props.pressOnArrows && !held)
      setUsingKeys(true)
      moveCursor(place)
      onHover?.(hit)
      if (presses && hit.tileId !== null) press(hit, event)?.release?.()
    } else return
    event.preventDefault()
  }

  function onFocus(): void {
    if (!scroller.current!.matches(':focus-visible')) return
    anchor.current = placeToReveal() ?? cursor
    setCursor(anchor.current)
    setUsingKeys(true)
  }

  function draw(context: CanvasRenderingContext2D, visible: Rect): void {
    const backing = themeColor('--border')
    forEachVisibleTile(grid, visible, (tileId, box, place) => {
      context.fillStyle = backing
      context.fillRect(box.x, box.y, box.width, box.height)
      drawTile(context, images, tileset, tileId, box)
      decorate(context, tileId, box, place)
    })
    if (selected) drawSelection(context, grid, visible, selected)
    if (usingKeys) drawCursor(context, boxOfPlace(grid, onGrid(cursor)))
  }

  function fit(): void {
    const whole = wholeTileWidth(tileset, view.width, largestTile)
    onTileWidth(whole < fittingTileWidth(tileset, view.width, largestTile) ? whole : null)
  }

  const cursorTile = grid.tileAt(onGrid(cursor))
  const described = usingKeys ? cursorTile : hovered
  const zoom = (direction: 1 | -1): void => onTileWidth(stepTileWidth(tileWidth, direction))
  const asList = {
    role: 'listbox',
    tabIndex: 0,
    'aria-multiselectable': true,
    'aria-activedescendant': cursorId,
  }
  const asOption = { role: 'option', 'aria-selected': selected?.has(cursorTile ?? -1) ?? false }
  return (
    <div className={styles.tileCanvas}>
      <ScrollCanvas
        {...asList}
        aria-label={label}
        data-tile-pitch={`${grid.pitch.width} ${grid.pitch.height}`}
        scroller={scroller}
        content={{ width: grid.columns * grid.pitch.width, height: grid.rows * grid.pitch.height }}
        draw={draw}
        onViewSize={setView}
        onZoom={zoom}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onLostPointerCapture={release}
        onPointerLeave={() => {
          setHovered(null)
          if (!usingKeys) onHover?.(null)
        }}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={onKeyDown}
        onFocus={onFocus}
        onBlur={() => setUsingKeys(false)}
      >
        <span {...asOption} id={cursorId} className={styles.spoken}>
          {cursorTile === null ? 'No tile' : describeTile(tileset, cursorTile)}
        </span>
      </ScrollCanvas>
      <ZoomBar onZoom={zoom} onFit={fit}>
        {described === null ? props.hint : describeTile(tileset, described)}
      </ZoomBar>
    </div>
  )
}
