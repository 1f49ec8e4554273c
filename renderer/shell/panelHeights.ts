import { clamp } from '../../shared/level/geometry'
import type { PanelHeights } from '../editor/sidebar'

/** In pixels. */
const WHOLE_PALETTE = 340
const SMALLEST_PALETTE = 150
const WORKING_PALETTE = 215
const IDLE_PALETTE = 76
const USEFUL_PROPERTIES = 320
const USEFUL_PROBLEMS = 250
const USEFUL_OBJECT_LIST = 380
const USEFUL_MINIMAP = 130
const TAB_ROW = 36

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

/** Problems are mended by painting, so they borrow less. */
export function withRoomForProblems(heights: PanelHeights, sidebarHeight: number): PanelHeights {
  return lendFromPalette(heights, sidebarHeight, {
    to: 'tabs',
    wanted: USEFUL_PROBLEMS,
    left: WORKING_PALETTE,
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

/** A sheet borrows the minimap's room. Where too little would be left, the minimap folds to its row of tabs. */
export function withRoomForSheet(heights: PanelHeights, sidebarHeight: number, wanted: number): PanelHeights {
  const percent = (pixels: number): number => (100 * pixels) / sidebarHeight
  const lacking = percent(wanted) - heights.tiles
  if (lacking <= 0) return heights
  const left = heights.tabs - lacking
  const tabs = left >= percent(USEFUL_MINIMAP) ? left : percent(TAB_ROW)
  return { ...heights, tiles: 100 - heights.layers - tabs, tabs }
}

/** A short list of values leaves the rest to the layers, of which a level that is made by rules has many. */
export function withRoomSparedByValues(
  heights: PanelHeights,
  sidebarHeight: number,
  needed: number,
): PanelHeights {
  return lendFromPalette(heights, sidebarHeight, { to: 'layers', wanted: sidebarHeight, left: needed })
}

export function isFolded({ tabs }: PanelHeights, sidebarHeight: number): boolean {
  return Math.round((tabs * sidebarHeight) / 100) <= TAB_ROW
}

/** The heights before and after lending. */
export interface Loan {
  readonly before: PanelHeights
  readonly left: PanelHeights
}

/** What to remember of a drag. A panel that was lending, and that the drag left alone, is still owed its room. */
export function heightsToKeep(dragged: PanelHeights, { before, left }: Loan): PanelHeights {
  const isOwed = (panel: 'tiles' | 'tabs'): boolean =>
    left[panel] < before[panel] && Math.abs(dragged[panel] - left[panel]) < 0.1
  if (isOwed('tiles')) {
    const scale = (100 - before.tiles) / (100 - dragged.tiles)
    return { tiles: before.tiles, layers: dragged.layers * scale, tabs: dragged.tabs * scale }
  }
  if (!isOwed('tabs')) return dragged
  const tabs = Math.min(before.tabs, (100 - dragged.layers) / 2)
  return { tiles: 100 - dragged.layers - tabs, layers: dragged.layers, tabs }
}
