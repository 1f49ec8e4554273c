import type { ReactNode } from 'react'
import type { Pane } from '../canvas/pane'

export function SelectionOverlay(_pane: Pane): ReactNode {
  return null
}
