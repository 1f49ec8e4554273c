import type { ReactNode } from 'react'
import { Divider } from '../../widgets/Divider'
import { Segmented } from '../../widgets/Segmented'
import { useToolSettings } from '../toolSettings'
import { StampOptions } from './StampOptions'

const STYLES = [
  { value: 'filled', label: 'Filled' },
  { value: 'outline', label: 'Outline' },
] as const

export function ShapeOptions(): ReactNode {
  const style = useToolSettings((settings) => settings.shapeStyle)
  return (
    <>
      <Segmented
        label="Shape style"
        value={style}
        options={STYLES}
        onChange={(shapeStyle) => useToolSettings.setState({ shapeStyle })}
      />
      <Divider />
      <StampOptions />
    </>
  )
}
