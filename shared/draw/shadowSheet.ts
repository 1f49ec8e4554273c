import type { Level } from '../level/level'
import { SHADE_COUNT } from '../shadows/shadowCase'
import { createView } from '../views/createView'
import { ownViewOf } from '../views/viewId'
import { createBitmap, type Bitmap } from './bitmap'
import { Raster } from './Raster'
import { shadowSprite } from './sprites/shadowSprite'

/** One row of 7 tiles of the level's tile size, for its own layout. Tile n is the shadow of shade n + 1. */
export function shadowSheet(level: Level): Bitmap {
  const { tiling } = createView(ownViewOf(level), level)
  const sheet = createBitmap(level.tileWidth * (SHADE_COUNT - 1), level.tileHeight)
  const raster = new Raster(sheet, { x: 0, y: 0 }, 1)
  for (let shade = 1; shade < SHADE_COUNT; shade++) {
    const sprite = shadowSprite(level, tiling, shade)
    raster.drawSprite(
      sprite,
      (shade - 1) * level.tileWidth - sprite.x,
      level.tileHeight - sprite.height - sprite.y,
    )
  }
  return sheet
}
