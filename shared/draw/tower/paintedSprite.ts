import type { Rect } from '../../level/geometry'
import type { Sprite } from '../Raster'
import { shadeBitmap, type Shader } from '../resample'
import type { Pass } from '../scene/pass'
import { boxSprite } from '../sprites/drawnSprites'

/** Pixel art with one pixel for each of the world's. */
export function paintedSprite(box: Rect, shader: Shader): Sprite {
  return boxSprite(shadeBitmap(box, 1, shader), box)
}

/** Painted once, and fitted to each zoom that the camera rests at. */
export function keptSprite({ scene: { library }, raster }: Pass, key: string, paint: () => Sprite): Sprite {
  const painted = library.fitted(key, 1, paint)
  return library.rough ? painted : library.fitted(key, raster.scale, () => painted)
}
