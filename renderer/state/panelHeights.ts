import { clamp } from '../../shared/level/geometry'

/** Each panel's share of the sidebar, in percent. */
export type PanelHeights = Readonly<Record<'tiles' | 'layers' | 'tabs', number>>

/** In pixels. */
const WHOLE_PALETTE = 340
const SMALLEST_PALETTE = 150
const USEFUL_PROPERTIES = 320

/** The palette takes what it needs, and a tall window's spare room goes to the tabs. */
export function usualHeights(sidebarHeight: number): PanelHeights {
  const tiles = Math.min(48, (100 * WHOLE_PALETTE) / sidebarHeight)
  return { tiles, layers: 25, tabs: 75 - tiles }
}

/** Properties are a long form, so while they show they borrow from the palette. */
export function withRoomForProperties(
  { tiles, layers, tabs }: PanelHeights,
  sidebarHeight: number,
): PanelHeights {
  const percent = (pixels: number): number => (100 * pixels) / sidebarHeight
  const lent = clamp(percent(USEFUL_PROPERTIES) - tabs, 0, Math.max(0, tiles - percent(SMALLEST_PALETTE)))
  return { tiles: tiles - lent, layers, tabs: tabs + lent }
}
