import { cornersOf, growRect } from '../../level/geometry'
import type { Hills } from '../../views/Hills'
import { VEIL_STRENGTH } from '../look'
import { mix, over, parseColor, type Pixel } from '../pixel'
import { SLAB_THICKNESS } from '../sprites/projectedSprites'
import { GROUND } from '../sprites/projection'
import { SLAB } from '../sprites/SpriteSet'
import { forEachCellNear, halfCell, spriteAt, type Pass } from './pass'
import type { Scene, TileStratum } from './scene'

/** The colours behind the level's own cells and behind its repeats. */
export function boardColors({ look, level }: Scene): [Pixel, Pixel] {
  const board =
    look.board && level.backgroundColor ? over(parseColor(level.backgroundColor), look.board) : look.board
  return [board, mix(board, look.background, VEIL_STRENGTH)]
}

/** The lowest stratum whose tile hides the board at a cell. */
export function coverAt(pass: Pass, x: number, y: number): TileStratum | undefined {
  const { cells, tileStrata } = pass.scene
  if (x < cells.x || x >= cells.x + cells.width || y < 0 || y >= cells.height) return undefined
  for (const stratum of tileStrata) {
    if (stratum.offset.x === 0 && stratum.offset.y === 0 && spriteAt(pass, stratum, x, y)?.covers)
      return stratum
  }
  return undefined
}

function isLevelWith(hills: Hills, x: number, y: number, lift: number): boolean {
  return lift === 0 && hills.liftOf(x, y) === 0 && !hills.slopeOf(x, y)
}

/** What shows where no tile lies: the board, and the thickness of the floors and walls behind. */
export function drawBoard(pass: Pass): void {
  const { scene, raster } = pass
  const { tiling, cells, level, view } = scene
  const [board, repeatBoard] = boardColors(scene)
  if (!view.slanted) {
    const fill = (x: number, width: number, color: Pixel): void =>
      raster.fillOutline(
        cornersOf({ ...tiling.ground, x: x * level.tileWidth, width: width * level.tileWidth }),
        0,
        0,
        color,
      )
    if (board && cells.x < 0) fill(cells.x, cells.width, repeatBoard)
    if (board) fill(0, level.width, board)
    return
  }
  const behind = tiling.wallHeight > 0 ? tiling.behind : undefined
  const half = halfCell(scene)
  const reach = { width: half.width, height: half.height + 2 * half.width * SLAB_THICKNESS }
  const drawCell = (x: number, y: number, centreX: number, centreY: number, depth = centreY): void => {
    if (coverAt(pass, x, y)) return
    const onBoard = x >= cells.x && x < cells.x + cells.width && y >= 0 && y < cells.height
    if (board && onBoard)
      raster.fillOutline(tiling.corners, centreX, centreY, x >= 0 && x < level.width ? board : repeatBoard)
    for (const step of behind?.(x, y) ?? []) {
      const stratum = coverAt(pass, x + step.x, y + step.y)
      // Under higher ground it is a cliff that goes on down.
      if (!stratum || (scene.hills && !isLevelWith(scene.hills, x + step.x, y + step.y, depth - centreY)))
        continue
      const centre = tiling.gridToWorld({ x: x + step.x + 0.5, y: y + step.y + 0.5 })
      raster.drawUpright(spriteAt(pass, stratum, x + step.x, y + step.y, SLAB)!, centre.x, centre.y)
      pass.onDrawn?.(x + step.x, y + step.y, GROUND)
    }
  }
  if (board || behind) forEachCellNear(pass, reach, drawCell, undefined, growRect(cells, 2))
}
