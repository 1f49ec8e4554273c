import type { ReactNode } from 'react'
import { CommandButton } from '../../registry/CommandButton'
import { useBrush } from '../../state/brush'
import { useLevel } from '../../state/documents'
import { NumberField } from '../../widgets/NumberField'

const MAX_REPEAT = 32

export function SymmetryOptions(): ReactNode {
  const repeat = useBrush((brush) => brush.repeat)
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
          onCommit={(count) => useBrush.setState({ repeat: count })}
        />
      )}
    </>
  )
}
