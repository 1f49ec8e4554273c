import { AppWindow, Box, Columns2, Cylinder, Grid2x2, Hexagon, Square, type LucideIcon } from 'lucide-react'
import type { ViewId } from '../../shared/views/viewId'
import type { PaneCount } from '../editor/panes'

export const VIEW_CONTROLS: Readonly<Record<ViewId, { icon: LucideIcon; shortcuts: string[] }>> = {
  square: { icon: Square, shortcuts: ['1'] },
  iso: { icon: Box, shortcuts: ['2'] },
  hex: { icon: Hexagon, shortcuts: ['3'] },
  tower: { icon: Cylinder, shortcuts: ['4'] },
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
