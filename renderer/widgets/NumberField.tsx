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

interface SpinFieldProps extends TextFieldProps {
  /** Up is one step and Down minus one; ten times as many with Shift. */
  readonly onStep: (steps: number, typed: string) => void
}

export function SpinField({ onStep, ...rest }: SpinFieldProps): ReactNode {
  function stepByKey(event: KeyboardEvent<HTMLInputElement>): void {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key]
    if (!direction) return
    event.preventDefault()
    onStep(direction * (event.shiftKey ? 10 : 1), event.currentTarget.value)
  }

  const asSpinButton = { role: 'spinbutton', inputMode: 'decimal' } as const
  return (
    <TextField {...asSpinButton} onKeyDown={stepByKey} onFocus={(event) => event.target.select()} {...rest} />
  )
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

  return (
    <SpinField
      aria-valuenow={value}
      aria-valuemin={min}
      aria-valuemax={max}
      value={String(tidy(value))}
      onCommit={(text) => commit(parseNumber(text))}
      onStep={(steps, text) => commit(tidy((parseNumber(text) ?? value) + steps * step))}
      {...rest}
    />
  )
}
