/** Shaders that lay a square texture on a cell, in world pixels from the cell's centre. */
import { boundsOfPoints, type Point, type Rect } from '../../level/geometry'
import type { Tiling } from '../../views/tiling'
import type { Bitmap } from '../bitmap'
import { darken, illuminate, mix, rgba } from '../pixel'
import { clampedPixel, type Shader } from '../resample'
import { faceLighting } from './faceLighting'
import type { Projection } from './projection'

/** The width of a cell's rim, as a fraction of the way from its edge to its centre. */
const HEX_SEAM = 0.04
const HEX_BEVEL = 0.14
const JOINED_RIM = 0.26

/** From a point to the cell's own axes, each 0 to 1 across it. A hexagon takes those of its box. */
export function cellAxes({ corners, turn }: Tiling): { origin: Point; across: Point; down: Point } {
  if (turn) {
    const { origin, across, down } = cellAxes(turn.unturned)
    return { origin: turn.forth(origin), across: turn.forth(across), down: turn.forth(down) }
  }
  if (corners.length !== 4) {
    const { x, y, width, height } = boundsOfPoints(corners)
    return { origin: { x, y }, across: { x: width, y: 0 }, down: { x: 0, y: height } }
  }
  const [origin, second, , last] = corners as [Point, Point, Point, Point]
  return {
    origin,
    across: { x: second.x - origin.x, y: second.y - origin.y },
    down: { x: last.x - origin.x, y: last.y - origin.y },
  }
}

/** Hands `paint` the texture's coordinates, with the texture covering `area` of the cell's axes. */
export function alongCellAxes(
  tiling: Tiling,
  texture: Bitmap,
  area: Rect,
  paint: typeof clampedPixel,
): Shader {
  const { origin, across, down } = cellAxes(tiling)
  const determinant = across.x * down.y - down.x * across.y
  return (x, y) => {
    const s = ((x - origin.x) * down.y - (y - origin.y) * down.x) / determinant
    const t = ((y - origin.y) * across.x - (x - origin.x) * across.y) / determinant
    return paint(
      texture,
      ((s - area.x) / area.width) * texture.width,
      ((t - area.y) / area.height) * texture.height,
    )
  }
}

/** A cell's side, worked out once for the thousands of points that are measured from it. */
interface Side extends Point {
  readonly dx: number
  readonly dy: number
  readonly toCentre: number
}

function sidesOf({ corners }: Tiling): Side[] {
  return corners.map(({ x, y }, i) => {
    const to = corners[(i + 1) % corners.length]!
    const [dx, dy] = [to.x - x, to.y - y]
    return { x, y, dx, dy, toCentre: dy * x - dx * y }
  })
}

/** How far inside a side a point lies: 0 on the side, 1 at the cell's centre. */
function depthInside(side: Side, x: number, y: number): number {
  return (side.dx * (y - side.y) - side.dy * (x - side.x)) / side.toCentre
}

/** The place in the list of the side that a point lies least far inside. */
function nearestSide(sides: readonly Side[], x: number, y: number): number {
  let nearest = 0
  let least = Infinity
  for (let i = 0; i < sides.length; i++) {
    const depth = depthInside(sides[i]!, x, y)
    if (depth >= least) continue
    least = depth
    nearest = i
  }
  return nearest
}

/** Gives a point outside the cell the colour just inside, so that resampling bleeds nothing in. */
export function keptInside(tiling: Tiling, shader: Shader): Shader {
  const sides = sidesOf(tiling)
  return (x, y) => {
    const pull = Math.min(1, 0.99 / (1 - depthInside(sides[nearestSide(sides, x, y)]!, x, y)))
    return shader(x * pull, y * pull)
  }
}

/** A square's art doesn't run on from one hexagon to the next, so each has a seam, and a bevel that is lit from the upper left. */
export function withHexSeam(tiling: Tiling, top: Shader): Shader {
  const sides = sidesOf(tiling)
  const lights = sides.map(({ dx, dy }) => (0.8 * dx - 0.6 * (2 * dy)) / Math.hypot(dx, 2 * dy))
  return (x, y) => {
    const nearest = nearestSide(sides, x, y)
    const depth = depthInside(sides[nearest]!, x, y)
    const pixel = top(x, y)
    if (depth < HEX_SEAM) return darken(pixel, 222)
    if (depth >= HEX_BEVEL) return pixel
    return illuminate(pixel, 260 + 26 * lights[nearest]!)
  }
}

/** As `modulo(value, 1)`, rounding and all, without its two slow divisions. */
function fraction(value: number): number {
  const shifted = value - Math.trunc(value) + 1
  return shifted - Math.trunc(shifted)
}

/** A terrain's body running on across hexagons, with the top of `rim` along each side not set in `joins`. */
export function joinedHexTop(tiling: Tiling, body: Bitmap, rim: Bitmap, joins: number): Shader {
  const rims = sidesOf(tiling).filter((_, side) => !((joins >> side) & 1))
  const [column, row] = tiling.axes
  const area = column.x * row.y - row.x * column.y
  return (x, y) => {
    const side = rims[nearestSide(rims, x, y)]
    const depth = side ? depthInside(side, x, y) : Infinity
    if (side && depth < JOINED_RIM) {
      const along = side.dx === 0 ? (y - side.y) / side.dy : (x - side.x) / side.dx
      return clampedPixel(rim, fraction(along) * rim.width, (depth / 2) * rim.height)
    }
    const s = (x * row.y - y * row.x) / area
    const t = (y * column.x - x * column.y) / area
    return clampedPixel(body, fraction(s + 0.5) * body.width, fraction(t + 0.5) * body.height)
  }
}

/** The outline of a cell swept from `top` to `bottom`, both measured downward from the ground. */
export function prismOutline({ corners }: Tiling, top: number, bottom: number): Point[] {
  return corners.flatMap((corner, i) => {
    const comesRight = corner.x > corners.at(i - 1)!.x
    const goesRight = corners[(i + 1) % corners.length]!.x > corner.x
    const at = (upper: boolean): Point => ({ x: corner.x, y: corner.y + (upper ? top : bottom) })
    return comesRight === goesRight ? [at(goesRight)] : [at(comesRight), at(goesRight)]
  })
}

/** A block with `cap` on top and `side` hanging from the edges that face the viewer, each shaded by its turn. */
export function prismShader(
  { level, view, tiling }: Projection,
  cap: Shader,
  side: Bitmap,
  top: number,
  bottom: number,
): Shader {
  const { corners } = tiling
  const lightOf = faceLighting(level, view, tiling)
  const { width } = boundsOfPoints(corners)
  const faces = corners
    .map((right, i) => ({ right, left: corners[(i + 1) % corners.length]! }))
    .filter(({ left, right }) => left.x < right.x)
    .toSorted((a, b) => a.left.x - b.left.x)
    .map(({ left, right }) => ({ left, right, light: lightOf(left, right) }))
  const texelsPerPixel = side.height / (width / 2)
  const white = rgba(255, 255, 255)
  return (x, y) => {
    let face = faces[0]!
    for (let i = 1; i < faces.length && x >= face.right.x; i++) face = faces[i]!
    const along = (x - face.left.x) / (face.right.x - face.left.x)
    const drop = y - top - (face.left.y + along * (face.right.y - face.left.y))
    if (drop < 0) return cap(x, y - top)
    const texels = Math.min(drop, bottom - top) * texelsPerPixel
    const row = Math.floor(texels) % side.height
    const pixel = clampedPixel(side, along * side.width, row)
    const lit = darken(
      pixel,
      Math.round(face.light * (1 - (0.22 * Math.min(drop, bottom - top)) / (bottom - top))),
    )
    return drop * texelsPerPixel < 0.75 && pixel >>> 24 === 255 ? mix(lit, white, 36) : lit
  }
}
