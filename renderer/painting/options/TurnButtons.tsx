import type { ReactNode } from 'react'
import { CommandButton } from '../../editor/commands/CommandButton'

export function TurnButtons(): ReactNode {
  return (
    <>
      <CommandButton id="edit.flipX" />
      <CommandButton id="edit.flipY" />
      <CommandButton id="edit.anticlockwise" />
      <CommandButton id="edit.clockwise" />
    </>
  )
}
