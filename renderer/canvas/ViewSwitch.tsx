import type { ReactNode } from 'react'

export function ViewSwitch(): ReactNode {
  return null
}
