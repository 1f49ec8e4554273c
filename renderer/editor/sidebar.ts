import { z } from 'zod'
import { defineState } from './defineState'
import type { Editor } from './Editor'

export const SIDEBAR_TABS = ['properties', 'problems', 'history', 'minimap'] as const
export type SidebarTab = (typeof SIDEBAR_TABS)[number]

export const SIDEBAR_WIDTH = { min: 264, usual: 288, max: 560 }

/** Each panel's share of the sidebar, in percent. */
export type PanelHeights = Readonly<Record<'tiles' | 'layers' | 'tabs', number>>

interface Sidebar {
  readonly tab: SidebarTab
  /** The tab that was on show until another came up by itself. */
  readonly covered?: SidebarTab
  /** In pixels. */
  readonly width: number
  /** In a level that has a wide sheet. `null` until the user has set it. */
  readonly widthWithSheets: number | null
  /** The minimap stays open beside a sheet that could use its room. */
  readonly keepsMinimap: boolean
  /** `null` until the user has set them. */
  readonly heights: PanelHeights | null
}

const width = z.number().min(SIDEBAR_WIDTH.min).max(SIDEBAR_WIDTH.max)
const share = z.number().positive().max(100)

export const sidebarState = defineState<Sidebar>(
  () => ({
    tab: 'minimap',
    width: SIDEBAR_WIDTH.usual,
    widthWithSheets: null,
    keepsMinimap: false,
    heights: null,
  }),
  {
    name: 'sidebar',
    fields: {
      tab: z.enum(SIDEBAR_TABS),
      width,
      widthWithSheets: width,
      keepsMinimap: z.boolean(),
      heights: z.object({ tiles: share, layers: share, tabs: share }),
    },
  },
)

export function revealTab(editor: Editor, tab: SidebarTab): void {
  if (tab !== editor.get(sidebarState).tab) editor.set(sidebarState, { tab, covered: undefined })
}
