import type { Extent, Mask } from '../../shared/edit/cells/mask'
import { touchesBlock } from '../../shared/edit/cells/maskBlocks'
import { maskBounds } from '../../shared/edit/cells/maskBounds'
import { getCell } from '../../shared/level/cellGrid'
import {
  clamp,
  cornersOf,
  intersectRects,
  modulo,
  rectFromEdges,
  type Point,
  type Rect,
} from '../../shared/level/geometry'
import type { Elevation } from '../../shared/views/spaces'
import type { Pane } from '../editor/pane'

/** A mask on screen: polygons that cover it, and the lines around it. */
export interface Trace {
  readonly areas: Point[][]
  readonly edges: (readonly [Point, Point])[]
}

/** Past this many cells in sight, they are too small for their own shapes to matter. */
export const MAX_OUTLINED_CELLS = 6000
const MAX_BLOCKS = 160 * 160

/** One appearance of a mask, of which a level that repeats has several. */
interface Sighting {
  readonly mask: Mask
  readonly corner: Point
  readonly elevation: Elevation
  /** The part in sight, in the mask's own cells. */
  readonly range: Rect
  /** Takes a cell of the level, which may lie across the seam. */
  readonly covers: (cell: Point) => boolean
}

function traceCells(
  { view, camera }: Pane,
  { corner, range, covers, elevation }: Sighting,
  trace: Trace,
): void {
  for (let y = corner.y + range.y; y < corner.y + range.y + range.height; y++) {
    for (let x = corner.x + range.x; x < corner.x + range.x + range.width; x++) {
      const outline = covers({ x, y }) ? view.outline({ x, y }, camera, elevation) : []
      if (outline.length === 0) continue
      trace.areas.push(outline)
      view.tiling.across(x, y).forEach((step, i) => {
        if (!covers({ x: x + step.x, y: y + step.y }))
          trace.edges.push([outline[i]!, outline[(i + 1) % outline.length]!])
      })
    }
  }
}

/** Calls `visit` with each stretch of indices from `first` up to `end` for which `holds` is true. */
function forEachStretch(
  first: number,
  end: number,
  holds: (i: number) => boolean,
  visit: (start: number, end: number) => void,
): void {
  for (let i = first; i < end; i++) {
    const start = i
    while (i < end && holds(i)) i++
    if (i > start) visit(start, i)
  }
}

function traceBlocks(
  { view, camera }: Pane,
  { mask, corner, range, elevation }: Sighting,
  trace: Trace,
): void {
  let side = 1
  while (Math.ceil(range.width / side) * Math.ceil(range.height / side) > MAX_BLOCKS) side *= 2
  const [left, top] = [Math.floor(range.x / side), Math.floor(range.y / side)]
  const right = Math.ceil((range.x + range.width) / side)
  const bottom = Math.ceil((range.y + range.height) / side)
  // With a rim of blocks, so that the edge of the screen isn't taken for the edge of the mask.
  const stride = right - left + 2
  const blocks = Uint8Array.from({ length: stride * (bottom - top + 2) }, (_, i) =>
    Number(
      touchesBlock(mask, (left - 1 + (i % stride)) * side, (top - 1 + Math.floor(i / stride)) * side, side),
    ),
  )
  const has = (x: number, y: number): boolean => blocks[(y - top + 1) * stride + x - left + 1] === 1
  const project = (x: number, y: number): Point =>
    view.gridToScreen(
      {
        x: corner.x + clamp(x * side, range.x, range.x + range.width),
        y: corner.y + clamp(y * side, range.y, range.y + range.height),
      },
      camera,
      elevation,
    )
  for (let y = top; y <= bottom; y++) {
    forEachStretch(
      left,
      right,
      (x) => has(x, y) !== has(x, y - 1),
      (start, end) => trace.edges.push([project(start, y), project(end, y)]),
    )
    forEachStretch(
      left,
      right,
      (x) => y < bottom && has(x, y),
      (start, end) =>
        trace.areas.push(
          cornersOf(rectFromEdges(start, y, end, y + 1)).map((point) => project(point.x, point.y)),
        ),
    )
  }
  for (let x = left; x <= right; x++) {
    forEachStretch(
      top,
      bottom,
      (y) => has(x, y) !== has(x - 1, y),
      (start, end) => trace.edges.push([project(x, start), project(x, end)]),
    )
  }
}

const boundsCache = new WeakMap<Mask, Rect | null>()

function boundsOf(mask: Mask): Rect | null {
  if (!boundsCache.has(mask)) boundsCache.set(mask, maskBounds({ ...mask, wrap: false }, mask))
  return boundsCache.get(mask) ?? null
}

/** Traces a mask whose first cell lies at `corner`. The work is bounded by the screen, not by the mask. */
export function traceMask(pane: Pane, level: Extent, mask: Mask, corner: Point, elevation = 0): Trace {
  const trace: Trace = { areas: [], edges: [] }
  const bounds = boundsOf(mask)
  const repeats = level.wrap || pane.view.round
  const inSight = pane.view.visibleCells(pane.camera)
  const visible =
    pane.view.round || !level.wrap
      ? inSight
      : intersectRects(inSight, { ...inSight, x: -level.width, width: 3 * level.width })
  if (!bounds || !visible) return trace
  const covers = ({ x, y }: Point): boolean =>
    getCell(mask, repeats ? modulo(x - corner.x, level.width) : x - corner.x, y - corner.y) !== 0
  const lapOf = (column: number): number => (repeats ? Math.floor((column - corner.x) / level.width) : 0)
  for (let lap = lapOf(visible.x); lap <= lapOf(visible.x + visible.width - 1); lap++) {
    const shown = { x: corner.x + lap * level.width, y: corner.y }
    const range = intersectRects(bounds, { ...visible, x: visible.x - shown.x, y: visible.y - shown.y })
    if (!range) continue
    const traceSighting = range.width * range.height <= MAX_OUTLINED_CELLS ? traceCells : traceBlocks
    traceSighting(pane, { mask, corner: shown, range, covers, elevation }, trace)
  }
  return trace
}
