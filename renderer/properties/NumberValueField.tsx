import type { KeyboardEvent, ReactNode } from 'react'
import { exactNumber, isWhole, type ExactNumber } from '../../shared/level/exactNumber'
import { arrowSteps, tidy } from '../widgets/NumberField'
import { parseExactNumber } from '../widgets/parseNumber'
import { TextField } from '../widgets/TextField'

interface NumberValueFieldProps {
  readonly label: string
  readonly type: 'int' | 'float'
  readonly value: ExactNumber
  readonly onCommit: (value: ExactNumber) => void
}

const FLOAT_STEP = 0.1

function plus(value: ExactNumber, change: number): ExactNumber {
  if (isWhole(value) && Number.isInteger(change))
    return exactNumber(String(BigInt(String(value)) + BigInt(change)))
  return typeof value === 'bigint' ? value : tidy(value + change)
}

/** A property may be an id of any length, so unlike `NumberField` this has no range and rounds no digit. */
export function NumberValueField({ label, type, value, onCommit }: NumberValueFieldProps): ReactNode {
  function commit(wanted: ExactNumber | null): void {
    const allowed = type === 'int' && typeof wanted === 'number' ? Math.round(wanted) : wanted
    if (allowed !== null && allowed !== value) onCommit(allowed)
  }

  function stepByKey(event: KeyboardEvent<HTMLInputElement>): void {
    const steps = arrowSteps(event)
    if (steps === 0) return
    event.preventDefault()
    const typed = parseExactNumber(event.currentTarget.value) ?? value
    commit(plus(typed, type === 'int' ? steps : steps * FLOAT_STEP))
  }

  const text = String(typeof value === 'bigint' ? value : tidy(value))
  const asSpinButton = { role: 'spinbutton', 'aria-valuenow': Number(value), 'aria-valuetext': text }
  return (
    <TextField
      {...asSpinButton}
      label={label}
      inputMode="decimal"
      value={text}
      onCommit={(typed) => commit(parseExactNumber(typed))}
      onKeyDown={stepByKey}
      onFocus={(event) => event.target.select()}
    />
  )
}
