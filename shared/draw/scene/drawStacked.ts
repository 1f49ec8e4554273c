import { LEVEL_GROUND, type Footing } from '../footing'
import { GROUND } from '../sprites/projection'
import { withSideShadow } from './drawShadows'
import { drawTile, forEachCellNear, type Pass } from './pass'
import { tileReach, type TileStratum } from './scene'
import { stackedSpritesAt, type StackedSprite } from './stackedSprites'

interface Waiting {
  readonly stacked: StackedSprite
  readonly x: number
  readonly y: number
  readonly atX: number
  readonly atY: number
  readonly footing: Footing
}

/** Rule by rule, and then row by row among the cells that made them. */
function inLayerOrder(a: Waiting, b: Waiting): number {
  const [first, second] = [a.stacked.tile, b.stacked.tile]
  return (
    first.rank - second.rank ||
    a.y + first.from.y - b.y - second.from.y ||
    a.x + first.from.x - b.x - second.from.x
  )
}

/** A layer whose cells hold several tiles, as far as they are of the given kinds. */
export function drawStacked(pass: Pass, stratum: TileStratum, kinds: number): void {
  const { scene, raster } = pass
  const { offset } = stratum
  const waiting: Waiting[] = []
  let overlaps = false
  const gather = (x: number, y: number, centreX: number, centreY: number): void => {
    for (const stacked of stackedSpritesAt(pass, stratum, x, y)) {
      if (!(stacked.kind & kinds)) continue
      overlaps ||= stacked.x !== 0 || stacked.y !== 0
      const [atX, atY] = [centreX + offset.x + stacked.x, centreY + offset.y + stacked.y]
      waiting.push({ stacked, x, y, atX, atY, footing: raster.footing })
    }
  }
  forEachCellNear(pass, tileReach(scene), gather, offset)
  // Art that was drawn for a slanted layout stands up, and must come from back to front.
  if (scene.level.layout.kind === 'orthogonal' && (overlaps || scene.library.overhangs))
    waiting.sort(inLayerOrder)
  for (const { stacked, x, y, atX, atY, footing } of waiting) {
    const { sprite, kind, tile } = stacked
    raster.footing = footing
    const isShaded = kind === GROUND && stacked.x === 0 && stacked.y === 0
    drawTile(pass, stratum, isShaded ? withSideShadow(pass, sprite, x, y) : sprite, x, y, atX, atY, tile.cell)
    pass.onDrawn?.(x, y, kind)
  }
  raster.footing = LEVEL_GROUND
}
