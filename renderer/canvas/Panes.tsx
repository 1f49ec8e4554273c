import type { ReactNode } from 'react'

export function Panes(): ReactNode {
  return null
}
