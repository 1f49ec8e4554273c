import type { ReactNode } from 'react'
import type { Point } from '../../shared/level/geometry'
import { Field } from './Field'
import { NumberField } from './NumberField'

/** Far beyond any level, and still exact in a file. */
const FARTHEST = 1_000_000

interface PointFieldProps {
  readonly label: string
  readonly value: Point
  readonly min?: number
  readonly max?: number
  readonly step?: number
  readonly integer?: boolean
  readonly onCommit: (point: Point) => void
}

export function PointField({ label, value, onCommit, ...range }: PointFieldProps): ReactNode {
  return (
    <Field label={label}>
      {(['x', 'y'] as const).map((axis) => (
        <NumberField
          key={axis}
          label={`${label} ${axis}`}
          prefix={axis.toUpperCase()}
          value={value[axis]}
          min={-FARTHEST}
          max={FARTHEST}
          {...range}
          onCommit={(amount) => onCommit({ ...value, [axis]: amount })}
        />
      ))}
    </Field>
  )
}
