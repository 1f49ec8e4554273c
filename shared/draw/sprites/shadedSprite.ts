import { darken } from '../pixel'
import type { Sprite } from '../Raster'
import { clampedPixel, pixelOrClear, shadeBitmap } from '../resample'
import type { TileSprite } from './projection'

const byShadow = new WeakMap<Sprite, WeakMap<TileSprite, TileSprite>>()

function shade(sprite: TileSprite, shadow: Sprite): TileSprite {
  const { width, height } = sprite.bitmap
  const bitmap = shadeBitmap({ x: 0, y: 0, width, height }, 1, (x, y) => {
    const across = (sprite.x + (x * sprite.width) / width - shadow.x) / shadow.width
    const down = (sprite.y + (y * sprite.height) / height - shadow.y) / shadow.height
    const darkness = pixelOrClear(shadow.bitmap, across * shadow.bitmap.width, down * shadow.bitmap.height)
    return darken(clampedPixel(sprite.bitmap, x, y), 256 - (darkness >>> 24))
  })
  return { ...sprite, bitmap }
}

/** A tile with a shadow on its own pixels, and none on what shows through it. */
export function shadedSprite(sprite: TileSprite, shadow: Sprite): TileSprite {
  const shaded = byShadow.get(shadow) ?? new WeakMap<TileSprite, TileSprite>()
  byShadow.set(shadow, shaded)
  if (!shaded.has(sprite)) shaded.set(sprite, shade(sprite, shadow))
  return shaded.get(sprite)!
}
