export interface Point {
  readonly x: number
  readonly y: number
}

export interface Size {
  readonly width: number
  readonly height: number
}

export interface Rect extends Point, Size {}

/** The remainder with the divisor's sign, as wrapping needs. */
export function modulo(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value
}

export function rectFromEdges(left: number, top: number, right: number, bottom: number): Rect {
  return { x: left, y: top, width: right - left, height: bottom - top }
}

export function boundsOfPoints(points: Iterable<Point>): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const { x, y } of points) {
    left = Math.min(left, x)
    top = Math.min(top, y)
    right = Math.max(right, x)
    bottom = Math.max(bottom, y)
  }
  return rectFromEdges(left, top, right, bottom)
}

export function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ]
}

export function intersectRects(a: Rect, b: Rect): Rect | null {
  const shared = rectFromEdges(
    Math.max(a.x, b.x),
    Math.max(a.y, b.y),
    Math.min(a.x + a.width, b.x + b.width),
    Math.min(a.y + a.height, b.y + b.height),
  )
  return shared.width > 0 && shared.height > 0 ? shared : null
}

export function uniteRects(a: Rect, b: Rect): Rect {
  return boundsOfPoints([...cornersOf(a), ...cornersOf(b)])
}

export function growRect({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin }
}

/** The smallest rectangle of whole units around `rect`. */
export function roundRectOut({ x, y, width, height }: Rect): Rect {
  return rectFromEdges(Math.floor(x), Math.floor(y), Math.ceil(x + width), Math.ceil(y + height))
}

/** Whether a place is inside a polygon, which may or may not repeat its first point at its end. */
export function encloses(outline: readonly Point[], x: number, y: number): boolean {
  let inside = false
  for (let i = 0, j = outline.length - 1; i < outline.length; j = i++) {
    const [a, b] = [outline[i]!, outline[j]!]
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside
  }
  return inside
}
