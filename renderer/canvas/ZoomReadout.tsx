import type { ReactNode } from 'react'

export function ZoomReadout(): ReactNode {
  return null
}
