import type { ReactNode } from 'react'

export function PlayControls(): ReactNode {
  return null
}
