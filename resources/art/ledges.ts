import { blobIndexOf, FULLY_JOINED } from '../../shared/level/blobTiles'
import { digits, shade, STONE, WOOD } from './palette'
import { Sprite, TILE } from './Sprite'
import { wall } from './terrains'

/** Planks along the top of the cell, on a bracket. It joins its neighbours at both sides. */
export function oneWay(): Sprite {
  return new Sprite()
    .polygon('9,8 23,8 17,15 15,15', (u) => shade(WOOD, u < 0 ? 2.4 : 1.6))
    .rect(0, 1, TILE, 7, (_u, _v, x, y) =>
      shade(
        WOOD,
        x === 31 ? 1.4 : [5, 4.2, 3.8, 3.7, 3.4, 3.2, 2][y - 1]! - (y === 4 && x % 13 > 7 ? 0.7 : 0),
      ),
    )
    .stamp(2, 4, ['4                        4', '1                        1'], digits(STONE))
    .outlined()
}

/** The plain wall's masonry, cut from corner to corner. `across` turns a column into how far uphill it is. */
function slope(across: (x: number) => number, kerb: readonly number[]): Sprite {
  const masonry = wall()[blobIndexOf(FULLY_JOINED)]!
  return new Sprite().fill((x, y) => {
    const depth = y - (TILE - 1 - across(x))
    if (depth < 0) return undefined
    return depth < kerb.length ? shade(STONE, kerb[depth]!) : masonry.get(x, y)
  })
}

export const slopeUp = (): Sprite => slope((x) => x, [0, 5, 4.8, 4.3, 4.1, 3.9, 2.2])
export const slopeDown = (): Sprite => slope((x) => TILE - 1 - x, [0, 4.4, 4.1, 3.7, 3.5, 3.3, 1.9])
