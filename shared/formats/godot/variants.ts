/** Values as Godot's text files spell them. */
import type { Point, Rect } from '../../level/geometry'

/** Godot's vectors hold seven digits or so, and rounding hides what sines leave over. */
export const real = (value: number): string => String(Number(value.toFixed(5)))

/** With the point that tells it from an int. */
export const float = (value: number | bigint): string => String(value).replace(/^-?\d+$/, '$&.0')

/** Godot reads all of JSON's escapes, but no string of its own holds a NUL or half a character. */
export const string = (text: string): string => JSON.stringify(text.replaceAll(/[\0\p{Cs}]/gu, '\ufffd'))

export const vector2 = ({ x, y }: Point): string => `Vector2(${real(x)}, ${real(y)})`
export const vector2i = (x: number, y: number): string => `Vector2i(${x}, ${y})`
export const rect2 = ({ x, y, width, height }: Rect): string => `Rect2(${x}, ${y}, ${width}, ${height})`

export const points = (list: readonly Point[]): string =>
  `PackedVector2Array(${list.map(({ x, y }) => `${real(x)}, ${real(y)}`).join(', ')})`

export const array = (items: readonly string[]): string => `[${items.join(', ')}]`

export const dictionary = (entries: readonly (readonly [string, string])[]): string =>
  entries.length === 0
    ? '{}'
    : `{\n${entries.map(([key, value]) => `${string(key)}: ${value}`).join(',\n')}\n}`

/** From `#rrggbb` or `#aarrggbb`. */
export function color(hex: string, opacity = 1): string {
  const digits = hex.slice(1).padStart(8, 'f')
  const share = (at: number): number => parseInt(digits.slice(at, at + 2), 16) / 255
  return `Color(${[share(2), share(4), share(6), share(0) * opacity].map(real).join(', ')})`
}

/** Absent where it is zero, as Godot leaves it. */
export const offset = (point: Point): string | undefined =>
  Number(real(point.x)) === 0 && Number(real(point.y)) === 0 ? undefined : vector2(point)

export const radians = (degrees: number): string | undefined =>
  degrees === 0 ? undefined : float(Number(((degrees * Math.PI) / 180).toFixed(7)))
