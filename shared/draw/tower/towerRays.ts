import { clamp } from '../../level/geometry'
import type { Camera } from '../../views/spaces'
import { TOWER_COLUMN_WIDTH, type TowerView } from '../../views/towerView'
import { BLOCK_SHIFT, BLOCK_SIZE } from '../BlockCache'
import { pixelEdge } from '../Raster'

/** A line of sight can cross many walls' sides near the tower's edge, where each is too thin to see. */
const MAX_SIDES = 5

/** The light stands to the viewer's left. */
const LIGHT_ANGLE = -0.45

/** A side is never as bright as a face, nor so dark that it reads as a hole. */
const SIDE_LIGHT = 0.62
const SIDE_GLOW = 44

/** Where one line of sight meets a face, in the unrolled picture's columns. */
interface Hit {
  readonly worldX: number
  /** In 256ths. */
  readonly light: number
}

/** What one column of the screen can see, nearest first. */
export interface Ray {
  /** The outer face of the wall that it meets first, then the sides of those that it passes. */
  readonly walls: readonly Hit[]
  readonly bricks: Hit | null
}

/** For a face turned `angle` from the viewer. */
function lightAt(angle: number): number {
  const direct = Math.max(0, Math.cos(angle - LIGHT_ANGLE))
  return Math.round(Math.min(256, 96 + 172 * direct ** 1.25))
}

/** `offset` is from the tower's axis, in world pixels. */
export function castRay(view: TowerView, turn: number, offset: number, withSides: boolean): Ray {
  const [inner, outer] = [view.radiusAt(0), view.radiusAt(1)]
  if (Math.abs(offset) >= outer) return { walls: [], bricks: null }
  const direction = offset < 0 ? -1 : 1
  const entry = Math.asin(offset / outer)
  const meetsBricks = Math.abs(offset) < inner
  const exit = meetsBricks ? Math.asin(offset / inner) : direction * Math.PI - entry
  const walls = [{ worldX: turn + entry * outer, light: lightAt(entry) }]
  let column = Math.floor(walls[0]!.worldX / TOWER_COLUMN_WIDTH)
  while (withSides && walls.length <= MAX_SIDES) {
    column += direction
    const angle = ((column + (direction < 0 ? 1 : 0)) * TOWER_COLUMN_WIDTH - turn) / outer
    if ((exit - angle) * direction <= 0) break
    const depth = clamp((outer - offset / Math.sin(angle)) / (outer - inner), 0, 1)
    const behind = Math.abs(angle) > Math.PI / 2 ? 0.7 : 1
    // A side shows the middle of its wall's face, clear of the rim.
    const light = lightAt(angle - (direction * Math.PI) / 2) * behind * (1.05 - 0.25 * depth)
    walls.push({
      worldX: (column + 0.2 + 0.6 * depth) * TOWER_COLUMN_WIDTH,
      light: Math.min(256, Math.round(light * SIDE_LIGHT + SIDE_GLOW)),
    })
  }
  return { walls, bricks: meetsBricks ? { worldX: turn + exit * outer, light: lightAt(exit) } : null }
}

/** The hits on one unrolled picture, as flat arrays for the loop over the frame's pixels. */
export interface Strip {
  /** The columns of blocks that are hit. */
  readonly blocks: readonly number[]
  /** For each hit, farthest first: its screen column, its place in those blocks laid end to end, and its light. */
  readonly columns: Int32Array
  readonly places: Int32Array
  readonly lights: Int32Array
}

export interface Rays {
  readonly walls: Strip
  readonly bricks: Strip
}

/** The column of the unrolled picture that shows a point of the surface. */
export function pictureColumn({ circumference }: TowerView, worldX: number, scale: number): number {
  const unrolled = worldX - Math.floor(worldX / circumference) * circumference
  return Math.max(0, Math.min(pixelEdge(circumference * scale) - 1, Math.floor(unrolled * scale)))
}

function stripOf(view: TowerView, hits: readonly Hit[], columns: readonly number[], scale: number): Strip {
  const order = new Map<number, number>()
  const [places, lights] = [new Int32Array(hits.length), new Int32Array(hits.length)]
  hits.forEach(({ worldX, light }, i) => {
    const column = pictureColumn(view, worldX, scale)
    if (!order.has(column >> BLOCK_SHIFT)) order.set(column >> BLOCK_SHIFT, order.size)
    places[i] = order.get(column >> BLOCK_SHIFT)! * BLOCK_SIZE * BLOCK_SIZE + (column & (BLOCK_SIZE - 1))
    lights[i] = light
  })
  return { blocks: [...order.keys()], columns: new Int32Array(columns), places, lights }
}

/** `axis` is the screen column of the tower's axis. */
export function castRays(
  view: TowerView,
  { x: turn, width, zoom }: Camera,
  axis: number,
  withWalls: boolean,
): Rays {
  const [walls, bricks]: [Hit[], Hit[]] = [[], []]
  const [wallColumns, brickColumns]: [number[], number[]] = [[], []]
  for (let x = 0; x < width; x++) {
    const ray = castRay(view, turn, (x - axis + 0.5) / zoom, withWalls)
    for (let i = withWalls ? ray.walls.length - 1 : -1; i >= 0; i--) {
      walls.push(ray.walls[i]!)
      wallColumns.push(x)
    }
    if (!ray.bricks) continue
    bricks.push(ray.bricks)
    brickColumns.push(x)
  }
  return { walls: stripOf(view, walls, wallColumns, zoom), bricks: stripOf(view, bricks, brickColumns, zoom) }
}
