/** Both climb toward the top of the tile. */
import { STONE, WOOD } from './palette'
import { TILE, type Sprite } from './Sprite'
import { patches, tileOf, type Texture } from './textures'

function railed(inside: Texture, rail: readonly number[]): Texture {
  return (x, y) => rail[Math.min(x, TILE - 1 - x)] ?? inside(x, y)
}

export function ramp(): Sprite {
  const grain = patches(1, 8, 6)
  const cleat = [4.7, 4, 1.9, 2.8]
  const deck: Texture = (x, y) => cleat[(y % 8) - 2] ?? (x % 8 === 0 ? 2.5 : 3.5 + grain(x, y) * 0.2)
  return tileOf(WOOD, railed(deck, [1, 4.2, 3.4, 1.8]))
}

export function stairs(): Sprite {
  const grain = patches(4, 2, 9)
  const step = [2.6, 3.3, 3.6, 3.6, 3.7, 4.7, 1.9, 1.4]
  const flight: Texture = (x, y) => step[y % 8]! + grain(x, y) * 0.12
  return tileOf(STONE, railed(flight, [1, 4.3, 3.6, 1.8]))
}
