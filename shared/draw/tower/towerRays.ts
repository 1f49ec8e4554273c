import type { Light } from '../../level/level'
import type { Camera } from '../../views/spaces'
import type { TowerHillView } from '../../views/towerHillView'
import type { Face } from '../../views/towerRelief'
import type { Hit, TowerView } from '../../views/towerView'
import { BLOCK_SHIFT, BLOCK_SIZE } from '../BlockCache'
import { pixelEdge } from '../Raster'

/** Light from the west stands to the viewer's left, and light from the east is its mirror image. */
const LIGHT_ANGLE = -0.45

/** A side is never as bright as a face, nor so dark that it reads as a hole. */
const SIDE_LIGHT = 0.62
const SIDE_GLOW = 44

/** For a face turned `angle` from the viewer. */
export function lightAt(angle: number): number {
  const direct = Math.max(0, Math.cos(angle - LIGHT_ANGLE))
  // The power of 1.25, by a quicker way.
  return Math.round(Math.min(256, 96 + 172 * direct * Math.sqrt(Math.sqrt(direct))))
}

export function lightOn({ angle: turned, depth }: Hit, isFromEast: boolean): number {
  const angle = isFromEast ? -turned : turned
  if (depth === null) return lightAt(angle)
  const behind = Math.abs(angle) > Math.PI / 2 ? 0.7 : 1
  const light = lightAt(angle - (Math.sign(angle) * Math.PI) / 2) * behind * (1.05 - 0.25 * depth)
  return Math.min(256, Math.round(light * SIDE_LIGHT + SIDE_GLOW))
}

/** Hits that follow each other in one block. */
export interface Run {
  /** Which of the strip's blocks. */
  readonly slot: number
  readonly from: number
  to: number
}

/** The hits on one unrolled picture, as flat arrays for the loop over the frame's pixels. */
export interface Strip {
  /** The columns of blocks that are hit. */
  readonly blocks: readonly number[]
  readonly runs: readonly Run[]
  /** For each hit, farthest first: its screen column, its column in its block, and its light. */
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

function stripOf(
  view: TowerView,
  hits: readonly Hit[],
  columns: readonly number[],
  scale: number,
  light: Light,
): Strip {
  const blocks: number[] = []
  const isFromEast = light.endsWith('east')
  const runs: Run[] = []
  let run: Run | undefined
  const [places, lights] = [new Int32Array(hits.length), new Int32Array(hits.length)]
  hits.forEach((hit, i) => {
    const column = pictureColumn(view, hit.worldX, scale)
    const block = column >> BLOCK_SHIFT
    if (!run || blocks[run.slot] !== block) {
      const slot = blocks.includes(block) ? blocks.indexOf(block) : blocks.push(block) - 1
      runs.push((run = { slot, from: i, to: i }))
    }
    run.to++
    places[i] = column & (BLOCK_SIZE - 1)
    lights[i] = lightOn(hit, isFromEast)
  })
  return { blocks, runs, columns: new Int32Array(columns), places, lights }
}

/** `axis` is the screen column of the tower's axis. */
export function castRays(
  view: TowerView,
  { x: turn, width, zoom }: Camera,
  axis: number,
  withWalls: boolean,
  light: Light,
): Rays {
  const reach = Math.ceil(view.radiusAt(1) * zoom) + 1
  const first = Math.max(0, axis - reach)
  const rays = Array.from({ length: Math.max(0, Math.min(width, axis + reach) - first) }, (_, i) =>
    view.castRay(turn, (first + i - axis + 0.5) / zoom, withWalls),
  )
  const [walls, bricks]: [Hit[], Hit[]] = [[], []]
  const [wallColumns, brickColumns]: [number[], number[]] = [[], []]
  // Depth by depth, so that hits on one block follow each other.
  const deepest = withWalls ? rays.reduce((most, ray) => Math.max(most, ray.walls.length), 0) : 0
  for (let depth = deepest - 1; depth >= 0; depth--) {
    rays.forEach((ray, i) => {
      if (depth >= ray.walls.length) return
      walls.push(ray.walls[depth]!)
      wallColumns.push(first + i)
    })
  }
  rays.forEach((ray, i) => {
    if (!ray.bricks) return
    bricks.push(ray.bricks)
    brickColumns.push(first + i)
  })
  return {
    walls: stripOf(view, walls, wallColumns, zoom, light),
    bricks: stripOf(view, bricks, brickColumns, zoom, light),
  }
}

/** As `castRays`, for one row of a tower with heights. */
export function castRaysOnFaces(
  view: TowerHillView,
  camera: Camera,
  axis: number,
  faces: readonly Face[],
  light: Light,
): Rays {
  const { width, zoom } = camera
  const stripOfFaces = (isWall: boolean): Strip => {
    const [hits, columns]: [Hit[], number[]] = [[], []]
    for (const face of faces.filter((each) => each.isWall === isWall).toReversed()) {
      const [near, far] = [face.from, face.to].map((offset) => pixelEdge(offset * zoom)) as [number, number]
      const [left, right] = face.direction < 0 ? [axis - far, axis - near] : [axis + near, axis + far]
      for (let x = Math.max(0, left); x < right && x < width; x++) {
        hits.push(view.hitOn(face, camera, (x - axis + 0.5) / zoom))
        columns.push(x)
      }
    }
    return stripOf(view, hits, columns, zoom, light)
  }
  return { walls: stripOfFaces(true), bricks: stripOfFaces(false) }
}
