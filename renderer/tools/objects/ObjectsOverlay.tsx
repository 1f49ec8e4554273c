import type { ReactNode } from 'react'
import type { Pane } from '../../canvas/pane'

export function ObjectsOverlay(_pane: Pane): ReactNode {
  return null
}
