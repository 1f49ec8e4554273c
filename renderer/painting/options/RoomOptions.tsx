import type { ReactNode } from 'react'
import { CommandButton } from '../../editor/commands/CommandButton'
import { useEditor, useEditorState, useLevel } from '../../editor/useEditor'
import { Button } from '../../widgets/Button'
import { Divider } from '../../widgets/Divider'
import { Tooltip } from '../../widgets/Tooltip'
import { brushState, chooseForRoom, roomPaint } from '../brush'
import { describePaint } from './describePaint'
import { MendOption } from './MendOption'
import { SymmetryOptions } from './SymmetryOptions'

const CAPTIONS = { wall: 'Sides', floor: 'Inside' }

/** Tiles that have no role yet can still be made a room's wall or floor here. */
function PartButton({ part }: { readonly part: keyof typeof CAPTIONS }): ReactNode {
  const editor = useEditor()
  // Which paint it is follows the roles in the tilesets.
  useLevel((level) => level.tilesets)
  const paint = roomPaint(editor, part, useEditorState(brushState))
  return (
    <Tooltip label={`Use the chosen tiles for the room's ${part}`}>
      <Button
        onClick={() => chooseForRoom(editor, part)}
      >{`${CAPTIONS[part]}: ${describePaint(paint)}`}</Button>
    </Tooltip>
  )
}

export function RoomOptions(): ReactNode {
  return (
    <>
      <PartButton part="wall" />
      <PartButton part="floor" />
      <CommandButton id="brush.random" />
      <Divider />
      <SymmetryOptions />
      <MendOption />
    </>
  )
}
