import { cornersOf, growRect, modulo } from '../../level/geometry'
import type { Camera } from '../../views/spaces'
import type { TowerHillView } from '../../views/towerHillView'
import { ELEVATION_PER_STEP, groundElevation } from '../../views/towerRelief'
import type { TowerView } from '../../views/towerView'
import type { Actor } from '../actor'
import type { Sprite } from '../Raster'
import { isBlock } from '../scene/blocks'
import { objectBlocks, objectFigures } from '../scene/drawObjects'
import { actorFigure } from '../scene/drawScene'
import { spriteAt, type Pass } from '../scene/pass'
import { isFar } from '../scene/scene'
import { UPRIGHT } from '../sprites/projection'
import { RowFaces } from './RowFaces'
import { juttingView } from './towerBands'
import { towerBlockFaces } from './towerBlocks'
import { UprightCells } from './UprightCells'

/** Things stand in the middle of a platform's depth. */
export const THING_ELEVATION = 0.5

/** Figures of about one height share what is in sight there. */
const SIGHTS_PER_ROW = 8

/** A sprite on the tower, placed from its axis. */
export interface TowerFigure {
  readonly sprite: Sprite
  readonly x: number
  readonly y: number
  /** From 1 at the front to -1 at the back. */
  readonly nearness: number
  readonly cell?: { readonly x: number; readonly y: number }
}

/** Moves a figure out onto its cell, and cuts off what higher ground nearer the front hides of it. */
function onHeight(
  view: TowerHillView,
  camera: Camera,
  figure: TowerFigure,
  angle: number,
  rows: RowFaces,
): TowerFigure {
  const { sprite, nearness } = figure
  const direction = angle < 0 ? -1 : 1
  const at = view.worldToGrid({
    x: camera.x + angle * view.radiusAt(1),
    y: figure.y + sprite.y + sprite.height * 0.75,
  })
  const ground = groundElevation(view.relief, at)
  const x = view.radiusAt(ground + THING_ELEVATION) * Math.sin(angle)
  // The far half is drawn before the tower, which hides it.
  const reach = (camera.width / 2 + 1) / camera.zoom
  const y = Math.floor(at.y * SIGHTS_PER_ROW) / SIGHTS_PER_ROW
  const nearer =
    nearness < 0
      ? []
      : rows.get(Math.floor(at.y), `ground ${y}`, () => view.facesAt(camera.x, y, reach, () => false))
  const hill = nearer.findLast(
    (face) =>
      face.direction === direction &&
      face.from < Math.abs(x) + sprite.width &&
      (Math.floor(at.x) - face.column) * direction > 0 &&
      face.end.radius > view.radiusAt(ground + THING_ELEVATION),
  )
  if (!hill) return { ...figure, x }
  const edge = direction * hill.to - x
  const shown = {
    ...sprite,
    x: direction < 0 ? edge - camera.width / camera.zoom : edge,
    width: camera.width / camera.zoom,
  }
  return { ...figure, x, sprite: { ...sprite, outline: cornersOf(shown) } }
}

/** The ladders, things, tile objects and actors that may touch the part being drawn, farthest first. */
export function towerFigures(
  pass: Pass,
  camera: Camera,
  actors: readonly Actor[],
  rows = new RowFaces(),
  uprights = new UprightCells(),
): TowerFigure[] {
  const { scene, raster } = pass
  const { level, library } = scene
  const view = scene.view as TowerView
  const jutting = juttingView(scene, raster.scale)
  const radius = view.radiusAt(THING_ELEVATION)
  const farthest = view.radiusAt(THING_ELEVATION + (jutting?.relief.highest ?? 0) * ELEVATION_PER_STEP)
  const near = growRect(raster.world, library.reach.height)
  const place = (sprite: Sprite, worldX: number, y: number): TowerFigure => {
    const angle = view.angleOf(worldX, camera)
    const figure = { sprite, x: radius * Math.sin(angle), y, nearness: Math.cos(angle) }
    return jutting ? onHeight(jutting, camera, figure, angle, rows) : figure
  }
  const figures = objectFigures(pass).map(({ sprite, x, y }) => place(sprite, x, y))

  if (!isFar(scene, raster.scale)) {
    const firstRow = Math.max(0, Math.floor(near.y / view.rowHeight))
    const endRow = Math.min(level.height, Math.ceil((near.y + near.height) / view.rowHeight))
    const facing = Math.floor(camera.x / view.columnWidth)
    // Things at the back show only beside the tower, so short of its edges the front's middle is all there is.
    const extent = Math.max(-near.x, near.x + near.width)
    const reachesEdge = extent >= ((view.radiusAt(0) - library.reach.width) * radius) / farthest
    const aside = Math.ceil((Math.asin(extent / radius) / (2 * Math.PI)) * level.width) + 1
    const count = reachesEdge ? level.width : Math.min(level.width, 2 * aside + 1)
    const first = facing - (count >> 1)
    for (let column = first; column < first + count; column++) {
      const worldX = (column + 0.5) * view.columnWidth
      const angle = view.angleOf(worldX, camera)
      const offset = radius * Math.sin(angle)
      const outmost = farthest * Math.sin(angle)
      const hidden = Math.cos(angle) < 0 && Math.abs(outmost) + library.reach.width < view.radiusAt(0)
      if (hidden || Math.max(offset, outmost) < near.x || Math.min(offset, outmost) > near.x + near.width)
        continue
      const x = modulo(column, level.width)
      uprights.forEach(pass, x, firstRow, endRow, ({ y, stratum: index }) => {
        const stratum = scene.tileStrata[index]!
        const sprite = spriteAt(pass, stratum, x, y)
        if (!sprite) return
        const figure = place(sprite, worldX + stratum.offset.x, (y + 0.5) * view.rowHeight + stratum.offset.y)
        // Narrowing towards the edge makes things turn with the tower.
        const width = sprite.width * (0.45 + 0.55 * Math.abs(figure.nearness) ** 0.7)
        figures.push({
          ...figure,
          sprite: { ...figure.sprite, x: (sprite.x * width) / sprite.width, width },
          cell: { x: column, y },
        })
      })
    }
  }
  for (const block of [...objectBlocks(pass), ...actors.filter(isBlock)])
    figures.push(...towerBlockFaces(pass, camera, block))
  figures.sort((a, b) => a.nearness - b.nearness)
  const moving = actors
    .filter((actor) => !isBlock(actor))
    .map((actor) => actorFigure(scene, actor, raster.scale))
  return [...figures, ...moving.map(({ sprite, x, y }) => place(sprite, x, y))]
}

export function drawTowerFigures(
  { raster, onDrawn }: Pass,
  figures: readonly TowerFigure[],
  side: 'near' | 'far',
): void {
  for (const { sprite, x, y, nearness, cell } of figures) {
    if (nearness >= 0 !== (side === 'near')) continue
    if (onDrawn && !cell) continue
    raster.drawSprite(sprite, x, y)
    if (cell) onDrawn?.(cell.x, cell.y, UPRIGHT)
  }
}
