export interface Target {
  readonly atMost?: number
  readonly atLeast?: number
}

export function quantile(values: readonly number[], share: number) {
  const sorted = values.toSorted((a, b) => a - b)
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))]!
}

export const median = (values: readonly number[]) => quantile(values, 0.5)

export const rounded = (value: number) => String(Number(value.toPrecision(3)))

/** Prints one figure, what it came from, and whether it meets its target. */
export function report(
  name: string,
  value: number,
  unit: string,
  detail: string,
  { atMost, atLeast }: Target = {},
) {
  const meets = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity)
  const bound =
    atMost === undefined ? (atLeast === undefined ? null : `≥ ${rounded(atLeast)}`) : `≤ ${rounded(atMost)}`
  const verdict = bound ? `${meets ? 'meets ' : 'MISSES'} ${bound}${unit}` : ''
  console.log(`${name.padEnd(56)}${`${rounded(value)}${unit}`.padStart(10)}  ${verdict.padEnd(18)}${detail}`)
}
