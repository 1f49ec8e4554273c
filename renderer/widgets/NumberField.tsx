import type { KeyboardEvent, ReactNode } from 'react'
import { clamp } from '../../shared/level/geometry'
import { parseNumber } from './parseNumber'
import { TextField, type TextFieldProps } from './TextField'

interface NumberFieldProps extends Omit<TextFieldProps, 'value' | 'onCommit'> {
  readonly value: number
  /** Called on Enter, blur or an arrow key with a number in range. Other text is put back. */
  readonly onCommit: (value: number) => void
  readonly min?: number
  readonly max?: number
  /** What an arrow key adds; ten times as much with Shift. */
  readonly step?: number
  readonly integer?: boolean
}

/** Hides the dust of binary fractions, as in 0.1 + 0.2. */
export const tidy = (value: number): number =>
  Number.isInteger(value) ? value : Number(value.toPrecision(12))

/** How many steps a key adds: none, unless it is Up or Down. */
export function arrowSteps({ key, shiftKey }: KeyboardEvent): number {
  return (key === 'ArrowUp' ? 1 : key === 'ArrowDown' ? -1 : 0) * (shiftKey ? 10 : 1)
}

export function NumberField({
  value,
  onCommit,
  min,
  max,
  step = 1,
  integer,
  ...rest
}: NumberFieldProps): ReactNode {
  function commit(wanted: number | null): void {
    if (wanted === null) return
    const allowed = clamp(integer ? Math.round(wanted) : wanted, min ?? -Infinity, max ?? Infinity)
    if (allowed !== value) onCommit(allowed)
  }

  function stepByKey(event: KeyboardEvent<HTMLInputElement>): void {
    const change = arrowSteps(event) * step
    if (change === 0) return
    event.preventDefault()
    commit(tidy((parseNumber(event.currentTarget.value) ?? value) + change))
  }

  const asSpinButton = {
    role: 'spinbutton',
    'aria-valuenow': value,
    'aria-valuemin': min,
    'aria-valuemax': max,
  }
  return (
    <TextField
      {...asSpinButton}
      inputMode="decimal"
      value={String(tidy(value))}
      onCommit={(text) => commit(parseNumber(text))}
      onKeyDown={stepByKey}
      onFocus={(event) => event.target.select()}
      {...rest}
    />
  )
}
