import type { Point } from '../../level/geometry'
import { LEVEL_GROUND } from '../footing'
import type { Sprite } from '../Raster'
import { GROUND, WALL } from '../sprites/projection'
import type { Figure } from './drawObjects'
import { shadowAt } from './drawShadows'
import { drawTile, forEachCellNear, spriteAt, standAt, type Pass } from './pass'
import { standingReach, type Scene, type TileStratum } from './scene'
import { mainTileOf } from './shownCells'
import { stackedSpritesAt } from './stackedSprites'

export function drawFigure(pass: Pass, { x, y, lift, sprite }: Figure): void {
  standAt(pass, { x, y }, lift, [x + sprite.x, x + sprite.x + sprite.width])
  pass.raster.drawSprite(sprite, x, y - lift)
  pass.raster.footing = LEVEL_GROUND
}

/** Art that was drawn for the view has no outline, and isn't raised. */
function riseOf({ tiling }: Scene, wall: Sprite): number {
  return wall.outline ? tiling.corners.reduce((top, { y }) => Math.min(top, y), 0) - wall.y : 0
}

/** A stacked cell's standing tiles. Dressing lies on its wall, and is that wall if no layer below has drawn one. */
function drawStackedCell(
  pass: Pass,
  stratum: TileStratum,
  { x, y }: Point,
  at: Point,
  below: number | null,
): number | null {
  const { scene, raster } = pass
  let top = below
  const tiles = stackedSpritesAt(pass, stratum, x, y)
  const isDressing = tiles.some(({ kind, sprite }) => kind !== sprite.kind)
  const wall = isDressing && top === null ? spriteAt(pass, stratum, x, y) : null
  const main =
    wall &&
    mainTileOf(
      scene.level,
      tiles.map(({ tile }) => tile),
    )
  if (wall) {
    top = riseOf(scene, wall)
    if (wall.outline) raster.drawUpright(wall, at.x, at.y)
  }
  for (const [i, { tile, sprite, x: across, y: down }] of tiles.entries()) {
    if (sprite.kind === GROUND && top === null) continue
    if (sprite.kind === WALL) top = Math.max(top ?? 0, riseOf(scene, sprite))
    const isWallsOwn = i === 0 && tile === main && wall?.outline
    if (top === null) drawTile(pass, stratum, sprite, x, y, at.x + across, at.y + down, tile.cell)
    else if (!isWallsOwn)
      raster.drawUpright(sprite, at.x + across, at.y + down - (sprite.kind === WALL ? 0 : top))
    pass.onDrawn?.(x, y, top ? WALL : sprite.kind)
  }
  const shadow = top && (wall || tiles.some(({ sprite }) => sprite.covers)) && shadowAt(pass, x, y)
  if (shadow) raster.drawUpright(shadow, at.x, at.y - top!)
  return top
}

/** A cell's walls, props and things. Whatever lies in a layer above its wall is on top of that. */
function drawStack(pass: Pass, x: number, y: number, centreX: number, centreY: number): void {
  const { scene, raster } = pass
  let top: number | null = null
  for (const stratum of scene.tileStrata) {
    if (stratum.stacked) {
      const at = { x: centreX + stratum.offset.x, y: centreY + stratum.offset.y }
      top = drawStackedCell(pass, stratum, { x, y }, at, top)
      continue
    }
    const sprite = spriteAt(pass, stratum, x, y)
    if (!sprite || (sprite.kind === GROUND && top === null)) continue
    const [atX, atY] = [centreX + stratum.offset.x, centreY + stratum.offset.y]
    if (sprite.kind === WALL) top = Math.max(top ?? 0, riseOf(scene, sprite))
    if (top === null) drawTile(pass, stratum, sprite, x, y, atX, atY)
    else raster.drawUpright(sprite, atX, sprite.kind === WALL ? atY : atY - top)
    const shadow = top && sprite.covers && shadowAt(pass, x, y)
    if (shadow) raster.drawUpright(shadow, atX, atY - top!)
    pass.onDrawn?.(x, y, top ? WALL : sprite.kind)
  }
}

/** Walls, props, things and figures, from back to front across all layers. */
export function drawStanding(pass: Pass, figures: readonly Figure[]): void {
  const { scene, raster } = pass
  const reach = standingReach(scene)
  // Lines of cells already come from back to front, except where figures or wide art cut across them.
  if (figures.length === 0 && scene.tiling.levelLines)
    return forEachCellNear(pass, reach, (x, y, centreX, centreY) => drawStack(pass, x, y, centreX, centreY))
  const waiting = figures.map((figure) => ({
    depth: figure.depth,
    draw: (): void => drawFigure(pass, figure),
  }))
  forEachCellNear(pass, reach, (x, y, centreX, centreY, depth = centreY) => {
    const stands = scene.tileStrata.some(
      (stratum) => (spriteAt(pass, stratum, x, y)?.kind ?? GROUND) !== GROUND,
    )
    if (!stands) return
    const { footing } = raster
    const draw = (): void => {
      raster.footing = footing
      drawStack(pass, x, y, centreX, centreY)
      raster.footing = LEVEL_GROUND
    }
    // A figure level with a cell stands in front of it.
    waiting.push({ depth: depth - 1e-6, draw })
  })
  for (const { draw } of waiting.sort((a, b) => a.depth - b.depth)) draw()
}
