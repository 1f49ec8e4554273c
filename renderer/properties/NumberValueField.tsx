import type { ReactNode } from 'react'
import { exactNumber, isWhole, type ExactNumber } from '../../shared/level/exactNumber'
import { SpinField, tidy } from '../widgets/NumberField'
import { parseExactNumber } from '../widgets/parseNumber'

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

  const text = String(typeof value === 'bigint' ? value : tidy(value))
  const step = type === 'int' ? 1 : FLOAT_STEP
  return (
    <SpinField
      label={label}
      aria-valuenow={Number(value)}
      aria-valuetext={text}
      value={text}
      onCommit={(typed) => commit(parseExactNumber(typed))}
      onStep={(steps, typed) => commit(plus(parseExactNumber(typed) ?? value, steps * step))}
    />
  )
}
