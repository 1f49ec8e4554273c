import type { ReactNode } from 'react'
import type { Size } from '../../shared/level/geometry'
import { Field } from '../widgets/Field'
import { NumberField } from '../widgets/NumberField'
import { Problem } from './Problem'

interface SizeFieldProps {
  readonly size: Size
  readonly onChange: (size: Size) => void
  /** Why this size can't be; shown in place of the hint. */
  readonly problem: string | null
  readonly hint: string
}

/** A level's size in cells. One that can't be is explained, never quietly changed. */
export function SizeField({ size, onChange, problem, hint }: SizeFieldProps): ReactNode {
  const field = { 'aria-invalid': problem !== null }
  return (
    <Field label="Size" hint={problem ? <Problem>{problem}</Problem> : hint}>
      <NumberField
        {...field}
        label="Width"
        prefix="W"
        value={size.width}
        onCommit={(width) => onChange({ width, height: size.height })}
      />
      <NumberField
        {...field}
        label="Height"
        prefix="H"
        value={size.height}
        onCommit={(height) => onChange({ width: size.width, height })}
      />
    </Field>
  )
}
