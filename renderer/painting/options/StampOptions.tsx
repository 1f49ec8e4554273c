import type { ReactNode } from 'react'
import { CommandButton } from '../../editor/commands/CommandButton'
import { Divider } from '../../widgets/Divider'
import { MendOption } from './MendOption'
import { PaintPreview } from './PaintPreview'
import { SymmetryOptions } from './SymmetryOptions'
import { TurnButtons } from './TurnButtons'

export function StampOptions(): ReactNode {
  return (
    <>
      <PaintPreview />
      <TurnButtons />
      <CommandButton id="brush.random" />
      <Divider />
      <SymmetryOptions />
      <MendOption />
    </>
  )
}
