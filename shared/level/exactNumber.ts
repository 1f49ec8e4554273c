/** A `bigint` only where a `number` wouldn't print the same digits, so that each value has one form. */
export type ExactNumber = number | bigint

const WHOLE = /^\s*([+-]?\d+)(?:\.0*)?\s*$/

/** Like `Number(text)`, but a whole number keeps every digit. */
export function exactNumber(text: string): ExactNumber {
  const number = Number(text)
  const digits = Number.isSafeInteger(number) ? undefined : WHOLE.exec(text)?.[1]
  if (digits === undefined) return number + 0
  const whole = BigInt(digits)
  return String(whole) === String(number) ? number : whole
}

export function isExactNumber(value: unknown): value is ExactNumber {
  return typeof value === 'bigint' || Number.isFinite(value)
}

/** True if it is written as digits alone. */
export function isWhole(value: ExactNumber): boolean {
  return WHOLE.test(String(value))
}
