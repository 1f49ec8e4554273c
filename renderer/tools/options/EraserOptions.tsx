import type { ReactNode } from 'react'
import { Checkbox } from '../../widgets/Checkbox'
import { Divider } from '../../widgets/Divider'
import { NumberField } from '../../widgets/NumberField'
import { useToolSettings } from '../toolSettings'
import { SymmetryOptions } from './SymmetryOptions'

const MAX_SIZE = 32

export function EraserOptions(): ReactNode {
  const { eraserSize, mendTerrain } = useToolSettings()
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
      <Checkbox
        label="Mend terrain"
        checked={mendTerrain}
        onChange={(mend) => useToolSettings.setState({ mendTerrain: mend })}
      />
      <Divider />
      <SymmetryOptions />
    </>
  )
}
