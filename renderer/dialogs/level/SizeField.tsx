import type { ReactNode } from 'react'
import type { Size } from '../../../shared/level/geometry'
import { Field } from '../../widgets/Field'
import { NumberField } from '../../widgets/NumberField'
import styles from './levelDialogs.module.css'

interface SizeFieldProps {
  readonly size: Size
  readonly onChange: (size: Size) => void
  /** Why this size can't be; shown in place of the hint. */
  readonly problem: string | null
  readonly hint: string
}

/** A level's size in cells. One that is too large is explained, never quietly cut down. */
export function SizeField({ size, onChange, problem, hint }: SizeFieldProps): ReactNode {
  const field = { integer: true, min: 1, 'aria-invalid': problem !== null }
  const warning = (
    <span role="alert" className={styles.problem}>
      {problem}.
    </span>
  )
  return (
    <Field label="Size" hint={problem ? warning : hint}>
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
