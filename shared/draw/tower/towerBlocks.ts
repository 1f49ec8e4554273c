import { cornersOf, modulo, type Point } from '../../level/geometry'
import type { Camera } from '../../views/spaces'
import type { TowerView } from '../../views/towerView'
import { rgba } from '../pixel'
import type { Sprite } from '../Raster'
import { cropBitmap } from '../resample'
import type { Block } from '../scene/blocks'
import { spriteAt, type Pass } from '../scene/pass'
import { boxSprite } from '../sprites/drawnSprites'
import { WALL } from '../sprites/projection'
import { lightOn } from './towerRays'

interface Face extends Point {
  readonly sprite: Sprite
  readonly nearness: number
}

const QUARTER_TURN = Math.PI / 2
/** Light goes in steps, so that a few pictures serve a whole turn. */
const LIGHT_STEP = 6
/** No wall further round than this many columns can hide a block's side. */
const HIDING_COLUMNS = 4

/** How far from the axis, on a block's own side, the walls nearer the front of its row reach. */
function hiddenUpTo(pass: Pass, camera: Camera, { feet, height }: Block, near: number, side: number): number {
  const { level, tileStrata } = pass.scene
  const view = pass.scene.view as TowerView
  const outer = view.radiusAt(1)
  const y = Math.floor(feet.y - height / 2)
  const edge = (camera.x + side * near * outer) / view.columnWidth
  for (let i = 0; i < HIDING_COLUMNS && y >= 0 && y < level.height; i++) {
    const column = side > 0 ? Math.floor(edge + 1e-6) - 1 - i : Math.ceil(edge - 1e-6) + i
    const x = modulo(column, level.width)
    if (!tileStrata.some((stratum) => spriteAt(pass, stratum, x, y)?.kind === WALL)) continue
    const end = (side * ((column + (side > 0 ? 1 : 0)) * view.columnWidth - camera.x)) / outer
    return outer * Math.sin(Math.min(QUARTER_TURN, end))
  }
  return 0
}

/** The faces of a block that juts out of the tower as its walls do, placed from its axis. */
export function towerBlockFaces(pass: Pass, camera: Camera, block: Block): Face[] {
  const { library, level } = pass.scene
  const { raster } = pass
  const view = pass.scene.view as TowerView
  const [top, height] = [(block.feet.y - block.height) * view.rowHeight, block.height * view.rowHeight]
  if (top > raster.world.y + raster.world.height || top + height < raster.world.y) return []
  const [inner, outer] = [view.radiusAt(0), view.radiusAt(1)]
  const middle = view.angleOf(block.feet.x * view.columnWidth, camera)
  const half = (block.width * view.columnWidth) / 2 / outer
  const side = middle < 0 ? -1 : 1
  const [near, far] = [Math.abs(middle) - half, Math.abs(middle) + half]

  const face = (from: number, to: number, angle: number, depth: number | null): Face => {
    const lit = lightOn({ worldX: 0, angle: side * angle, depth }, level.light.endsWith('east'))
    const light = Math.min(255, Math.round(lit / LIGHT_STEP) * LIGHT_STEP)
    const whole = library.objectBitmap(block.art.cell, {
      role: 'wall',
      tint: rgba(light, light, light),
      veil: null,
    })
    // A side shows the middle of the picture, as a wall's does.
    const part = {
      x: Math.floor(whole.width * 0.2),
      y: 0,
      width: Math.ceil(whole.width * 0.6),
      height: whole.height,
    }
    const box = { x: side > 0 ? from : -to, y: 0, width: to - from, height }
    const sprite = boxSprite(depth === null ? whole : cropBitmap(whole, part), box)
    return { sprite, x: 0, y: top, nearness: Math.cos(Math.max(0, near)) }
  }
  const faces: Face[] = []
  if (near < QUARTER_TURN) {
    const [from, to] = [Math.max(-QUARTER_TURN, near), Math.min(QUARTER_TURN, far)]
    faces.push(face(outer * Math.sin(from), outer * Math.sin(to), (from + to) / 2, null))
  }
  const end = outer * Math.sin(near)
  const start = Math.max(inner * Math.sin(near), near > 0 ? hiddenUpTo(pass, camera, block, near, side) : 0)
  if (near > 0 && start < end) {
    const flank = face(inner * Math.sin(near), end, near, 0.5)
    const outline = cornersOf({ x: side > 0 ? start : -end, y: 0, width: end - start, height })
    faces.push({ ...flank, sprite: { ...flank.sprite, outline } })
  }
  return faces
}
