import { isSideView } from '../../level/level'
import { UNDER_A_PROP } from '../../shadows/shadowCase'
import type { Sprite } from '../Raster'
import { UPRIGHT, type TileSprite } from '../sprites/projection'
import { shadedSprite } from '../sprites/shadedSprite'
import { forEachCellNear, halfCell, spriteAt, type Pass } from './pass'

/** A prop's shadow lies under it, so it has none if it is hidden, or drawn before the shadows are. */
function showsProp(pass: Pass, x: number, y: number): boolean {
  const { level, tiling, view, tileStrata } = pass.scene
  const standsClear = tiling.wallHeight > 0 || view.round || isSideView(level)
  return tileStrata.some(
    (stratum) => (standsClear || stratum.aboveShadows) && spriteAt(pass, stratum, x, y)?.kind === UPRIGHT,
  )
}

/** All the shadow that a cell receives, as one picture. */
export function shadowAt(pass: Pass, x: number, y: number): Sprite | null {
  const { level, library, shadows } = pass.scene
  if (!level.shadows.enabled) return null
  const shade = shadows.shadeAt(x, y) | (shadows.hasProp(x, y) && showsProp(pass, x, y) ? UNDER_A_PROP : 0)
  return shade ? library.shadow(level.shadows, shade) : null
}

/** Seen from above, shadows lie over all the ground. */
export function drawShadows(pass: Pass): void {
  const { level } = pass.scene
  if (!level.shadows.enabled || isSideView(level)) return
  forEachCellNear(pass, halfCell(pass.scene), (x, y, centreX, centreY) => {
    const shadow = shadowAt(pass, x, y)
    if (shadow) pass.raster.drawSprite(shadow, centreX, centreY)
  })
}

/** Seen from the side, each background tile takes its own shadow, so none lands on the sky or on a thing. */
export function withSideShadow(pass: Pass, sprite: TileSprite, x: number, y: number): TileSprite {
  const shadow = isSideView(pass.scene.level) && shadowAt(pass, x, y)
  return shadow ? shadedSprite(sprite, shadow) : sprite
}
