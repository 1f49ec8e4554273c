import type { Rect } from '../../level/geometry'
import type { Sprite } from '../Raster'
import { shadeBitmap, type Shader } from '../resample'
import { boxSprite } from '../sprites/drawnSprites'

/** Pixel art with one pixel for each of the world's. */
export function paintedSprite(box: Rect, shader: Shader): Sprite {
  return boxSprite(shadeBitmap(box, 1, shader), box)
}
