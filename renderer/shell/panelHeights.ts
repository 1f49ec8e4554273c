import { clamp } from '../../shared/level/geometry'
import type { PanelHeights } from '../editor/sidebar'

/** In pixels. */
const WHOLE_PALETTE = 340
const SMALLEST_PALETTE = 150
const IDLE_PALETTE = 76
const USEFUL_PROPERTIES = 320
const USEFUL_OBJECT_LIST = 380

/** The palette takes what it needs, and a tall window's spare room goes to the tabs. */
export function usualHeights(sidebarHeight: number): PanelHeights {
  const tiles = Math.min(48, (100 * WHOLE_PALETTE) / sidebarHeight)
  return { tiles, layers: 25, tabs: 75 - tiles }
}

function lendFromPalette(
  heights: PanelHeights,
  sidebarHeight: number,
  { to, wanted, left }: { to: 'layers' | 'tabs'; wanted: number; left: number },
): PanelHeights {
  const percent = (pixels: number): number => (100 * pixels) / sidebarHeight
  const lent = clamp(percent(wanted) - heights[to], 0, Math.max(0, heights.tiles - percent(left)))
  return { ...heights, tiles: heights.tiles - lent, [to]: heights[to] + lent }
}

/** Properties are a long form, so while they show they borrow from the palette. */
export function withRoomForProperties(heights: PanelHeights, sidebarHeight: number): PanelHeights {
  return lendFromPalette(heights, sidebarHeight, {
    to: 'tabs',
    wanted: USEFUL_PROPERTIES,
    left: SMALLEST_PALETTE,
  })
}

/** Selecting objects needs no palette, so it lends to their list as well as to their properties. */
export function withRoomForObjects(heights: PanelHeights, sidebarHeight: number): PanelHeights {
  return lendFromPalette(withRoomForProperties(heights, sidebarHeight), sidebarHeight, {
    to: 'layers',
    wanted: USEFUL_OBJECT_LIST,
    left: IDLE_PALETTE,
  })
}

/** The palette's share before and after lending. */
export interface Loan {
  readonly before: number
  readonly left: number
}

/** What to remember of a drag. If it left a lending palette alone, the palette is still owed its room. */
export function heightsToKeep(dragged: PanelHeights, owed: Loan | null): PanelHeights {
  if (!owed || Math.abs(dragged.tiles - owed.left) > 0.1) return dragged
  const scale = (100 - owed.before) / (100 - dragged.tiles)
  return { tiles: owed.before, layers: dragged.layers * scale, tabs: dragged.tabs * scale }
}
