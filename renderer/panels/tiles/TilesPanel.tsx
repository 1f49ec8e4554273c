import type { ReactNode } from 'react'

export function TilesPanel(): ReactNode {
  return null
}
