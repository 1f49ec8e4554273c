import type { ReactNode } from 'react'
import { CommandButton } from '../../editor/commands/CommandButton'
import { useEditor, useEditorState, useLevel } from '../../editor/useEditor'
import { NumberField } from '../../widgets/NumberField'
import { brushState } from '../brush'

const MAX_REPEAT = 32

export function SymmetryOptions(): ReactNode {
  const editor = useEditor()
  const repeat = useEditorState(brushState, (brush) => brush.repeat)
  const wrap = useLevel((level) => level.wrap)
  return (
    <>
      <CommandButton id="brush.mirrorX" />
      <CommandButton id="brush.mirrorY" />
      {wrap && (
        <NumberField
          label="Repeat around the level"
          prefix="Repeat"
          title="Paints each stroke this many times, evenly around the level"
          width={88}
          integer
          min={1}
          max={MAX_REPEAT}
          value={repeat}
          onCommit={(count) => editor.set(brushState, { repeat: count })}
        />
      )}
    </>
  )
}
