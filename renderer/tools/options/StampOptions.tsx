import type { ReactNode } from 'react'
import { CommandButton } from '../../widgets/CommandButton'
import { Divider } from '../../widgets/Divider'
import { SymmetryOptions } from './SymmetryOptions'
import { TurnButtons } from './TurnButtons'

export function StampOptions(): ReactNode {
  return (
    <>
      <TurnButtons />
      <CommandButton id="brush.random" />
      <Divider />
      <SymmetryOptions />
    </>
  )
}
