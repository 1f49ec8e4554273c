import { INK, mix, type Color } from './palette'

export const TILE = 32

/** A colour, or one for each pixel of a shape, across which `u` and `v` run from -1 to 1. */
export type Paint = Color | ((u: number, v: number, x: number, y: number) => Color | undefined)

export type Corner = readonly [x: number, y: number]

/** Corners in order, which may be written as in SVG: `'3,28 5,18 11,11'`. */
export type Path = string | readonly Corner[]

export function cornersOf(path: Path): readonly Corner[] {
  if (typeof path !== 'string') return path
  return path.split(' ').map((corner) => {
    const [x, y] = corner.split(',')
    return [Number(x), Number(y)]
  })
}

/** A small picture with hard-edged drawing operations. Each pixel is opaque or empty. */
export class Sprite {
  private readonly colors: (Color | undefined)[] = []

  constructor(
    readonly width = TILE,
    readonly height = TILE,
  ) {}

  get(x: number, y: number): Color | undefined {
    return this.holds(x, y) ? this.colors[y * this.width + x] : undefined
  }

  dot(x: number, y: number, color: Color | undefined): this {
    if (color && this.holds(x, y)) this.colors[y * this.width + x] = color
    return this
  }

  fill(colorAt: (x: number, y: number) => Color | undefined): this {
    return this.rect(0, 0, this.width, this.height, (_u, _v, x, y) => colorAt(x, y))
  }

  rect(left: number, top: number, width: number, height: number, paint: Paint): this {
    return this.shape(left, top, width, height, paint, () => true)
  }

  oval(left: number, top: number, width: number, height: number, paint: Paint): this {
    return this.shape(left, top, width, height, paint, (u, v) => u * u + v * v <= 1)
  }

  polygon(path: Path, paint: Paint): this {
    const corners = cornersOf(path)
    const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)]
    const [left, top] = [Math.min(...xs), Math.min(...ys)]
    return this.shape(left, top, Math.max(...xs) - left, Math.max(...ys) - top, paint, (_u, _v, x, y) => {
      const crossed = corners.filter(([x1, y1], i) => {
        const [x2, y2] = corners.at(i - 1)!
        return y1 > y !== y2 > y && x + 0.5 < x1 + ((y + 0.5 - y1) * (x2 - x1)) / (y2 - y1)
      })
      return crossed.length % 2 === 1
    })
  }

  /** Drags a square pen, held by its top left pixel, along the path. */
  line(path: Path, paint: Paint, pen = 1): this {
    const points = cornersOf(path)
    points.slice(1).forEach(([x2, y2], i) => {
      const [x1, y1] = points[i]!
      const steps = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1), 1)
      for (let step = 0; step <= steps; step++) {
        const along = step / steps
        this.rect(Math.round(x1 + (x2 - x1) * along), Math.round(y1 + (y2 - y1) * along), pen, pen, paint)
      }
    })
    return this
  }

  /** Draws a pixel map. Characters that the key lacks are left as they were. */
  stamp(left: number, top: number, rows: readonly string[], key: Readonly<Record<string, Color>>): this {
    rows.forEach((row, y) => row.split('').forEach((char, x) => this.dot(left + x, top + y, key[char])))
    return this
  }

  draw(other: Sprite, left = 0, top = 0): this {
    return this.rect(left, top, other.width, other.height, (_u, _v, x, y) => other.get(x - left, y - top))
  }

  /** A copy with a dark line round it, which takes a little of the colour beside it. */
  outlined(): Sprite {
    return new Sprite(this.width, this.height).fill((x, y) => {
      const beside = this.get(x, y + 1) ?? this.get(x + 1, y) ?? this.get(x - 1, y) ?? this.get(x, y - 1)
      return this.get(x, y) ?? (beside && mix(INK, beside, 0.12))
    })
  }

  private holds(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height
  }

  private shape(
    left: number,
    top: number,
    width: number,
    height: number,
    paint: Paint,
    covers: (u: number, v: number, x: number, y: number) => boolean,
  ): this {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        const [u, v] = [(2 * (x - left) + 1) / width - 1, (2 * (y - top) + 1) / height - 1]
        if (covers(u, v, x, y)) this.dot(x, y, typeof paint === 'string' ? paint : paint(u, v, x, y))
      }
    }
    return this
  }
}
