/** Such as `1:07`. */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`
}

/** Such as `1:07.35`. */
export function exactClockText(seconds: number): string {
  const hundredths = Math.round(seconds * 100)
  return `${clockText(hundredths / 100)}.${String(hundredths % 100).padStart(2, '0')}`
}
