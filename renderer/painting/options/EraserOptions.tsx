import type { ReactNode } from 'react'
import { Divider } from '../../widgets/Divider'
import { NumberField } from '../../widgets/NumberField'
import { useToolSettings } from '../toolSettings'
import { MendOption } from './MendOption'
import { SymmetryOptions } from './SymmetryOptions'

const MAX_SIZE = 32

export function EraserOptions(): ReactNode {
  const eraserSize = useToolSettings((settings) => settings.eraserSize)
  return (
    <>
      <NumberField
        label="Eraser size"
        prefix="Size"
        width={80}
        integer
        min={1}
        max={MAX_SIZE}
        value={eraserSize}
        onCommit={(size) => useToolSettings.setState({ eraserSize: size })}
      />
      <MendOption />
      <Divider />
      <SymmetryOptions />
    </>
  )
}
