import { Box, Columns2, Cylinder, Grid2x2, Hexagon, AppWindow, Square, type LucideIcon } from 'lucide-react'
import type { ViewId } from '../../shared/views/viewId'
import type { PaneCount } from '../editor/panes'

export const VIEW_ICONS: Readonly<Record<ViewId, LucideIcon>> = {
  square: Square,
  iso: Box,
  hex: Hexagon,
  tower: Cylinder,
}

export const PANE_LAYOUTS: readonly {
  count: PaneCount
  title: string
  icon: LucideIcon
  shortcut: string
}[] = [
  { count: 1, title: 'One pane', icon: AppWindow, shortcut: '5' },
  { count: 2, title: 'Two panes', icon: Columns2, shortcut: '6' },
  { count: 4, title: 'Four panes', icon: Grid2x2, shortcut: '7' },
]
