import { digits, STONE, WOOD } from './palette'
import { TILE, type Sprite } from './Sprite'
import { marked, masonry, patches, scaled, tileOf, type Piece, type Texture } from './textures'

/** Replaces a texture's outer rings, with one list of tones for the top and left and one for the rest. */
function framed(inside: Texture, lit: readonly number[], unlit: readonly number[]): Texture {
  return (x, y) => {
    const [near, far] = [Math.min(x, y), TILE - 1 - Math.max(x, y)]
    return (near <= far ? lit[near] : unlit[far]) ?? inside(x, y)
  }
}

export function stoneBlock(): Sprite {
  const grain = patches(4, 4, 2)
  const boss: Texture = (x, y) => {
    const ring = Math.abs(x - 15.5) + Math.abs(y - 15.5)
    if (ring === 8) return y < 16 ? 2 : 4.6
    return ring < 4 ? (y < 16 ? 4.6 : 3.6) : ring < 8 ? 2.7 : 3.5 + grain(x, y) * 0.15
  }
  return tileOf(STONE, framed(boss, [0, 5, 4.5, 4.2, 4, 2.3], [0, 1.8, 2.4, 3.2, 3.8, 4.5]))
}

export function crate(): Sprite {
  const boards = [2.6, 2.9, 2.5, 2.8].map((tone, i): Piece => [4 + i * 6, 0, 6, 32, tone])
  const slats = masonry(boards, { joint: 1.2, bevel: 0.3, grain: scaled(patches(1, 8, 4), 0.2) })
  const brace = [1, 4.6, 3.9, 3.8, 3.7, 3, 1, 1.8]
  const face: Texture = (x, y) => brace[x + y - 28] ?? slats(x, y)
  const frame = framed(face, [0, 4.8, 4, 3.8, 3.3, 1], [0, 2.4, 3.3, 3.6, 4, 1])
  const tile = tileOf(WOOD, marked(frame, ['----'], [10, 2], [17, 28]))
  for (const left of [1, 26]) {
    for (const top of [1, 26]) {
      tile.stamp(left, top, ['33332', '32221', '32521', '32011', '21111'], digits(STONE))
    }
  }
  return tile
}
