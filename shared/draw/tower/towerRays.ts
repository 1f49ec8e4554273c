import { clamp, modulo } from '../../level/geometry'
import type { Camera } from '../../views/spaces'
import { TOWER_COLUMN_WIDTH, type TowerView } from '../../views/towerView'
import { pixelEdge } from '../Raster'

/** A line of sight can cross many walls' sides near the tower's edge, where each is too thin to see. */
const MAX_SIDES = 5

/** The light stands to the viewer's left. */
const LIGHT_ANGLE = -0.45

/** Where one line of sight meets a face, in the unrolled picture's columns. */
export interface Hit {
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
export function lightAt(angle: number): number {
  const direct = Math.max(0, Math.cos(angle - LIGHT_ANGLE))
  return Math.round(Math.min(256, 74 + 196 * direct ** 1.25))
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
    const behind = Math.abs(angle) > Math.PI / 2 ? 0.62 : 0.8
    // A side shows the middle of its wall's face, clear of the rim.
    const light = lightAt(angle - (direction * Math.PI) / 2) * behind * (1 - 0.3 * depth)
    walls.push({ worldX: (column + 0.2 + 0.6 * depth) * TOWER_COLUMN_WIDTH, light: Math.round(light) })
  }
  return { walls, bricks: meetsBricks ? { worldX: turn + exit * outer, light: lightAt(exit) } : null }
}

/** The frame's columns as flat arrays, which is what the loop over its pixels needs. */
export interface Rays {
  /** Screen column x meets walls `firstWall[x]` to `firstWall[x + 1]`. */
  readonly firstWall: Int32Array
  readonly wallColumn: Int32Array
  readonly wallLight: Int32Array
  /** -1 beside the cylinder. */
  readonly brickColumn: Int32Array
  readonly brickLight: Int32Array
}

export function castRays(view: TowerView, camera: Camera, left: number, withWalls: boolean): Rays {
  const { width, zoom } = camera
  const lastColumn = Math.max(0, pixelEdge(view.circumference * zoom) - 1)
  const columnOf = ({ worldX }: Hit): number =>
    Math.min(lastColumn, Math.floor(modulo(worldX, view.circumference) * zoom))
  const rays = Array.from({ length: width }, (_, x) =>
    castRay(view, camera.x, (left + x + 0.5) / zoom, withWalls),
  )
  const walls = withWalls ? rays.flatMap((ray) => ray.walls) : []
  const firstWall = new Int32Array(width + 1)
  if (withWalls) rays.forEach((ray, x) => (firstWall[x + 1] = firstWall[x]! + ray.walls.length))
  return {
    firstWall,
    wallColumn: new Int32Array(walls.map(columnOf)),
    wallLight: new Int32Array(walls.map(({ light }) => light)),
    brickColumn: new Int32Array(rays.map(({ bricks }) => (bricks ? columnOf(bricks) : -1))),
    brickLight: new Int32Array(rays.map(({ bricks }) => bricks?.light ?? 0)),
  }
}
