import { materialOf, TOWER_BRICKS } from '../../level/builtInTiles'
import type { Cell } from '../../level/cell'
import { BLOCK_BITS, ROLE_BIT, UPRIGHT_BITS, type Role } from '../../level/role'
import type { Sprite } from '../Raster'
import { ownLayoutSprite, preProjectedSprite, uprightSprite } from './drawnSprites'
import { groundSprite, wallSprite } from './projectedSprites'
import { GROUND, UPRIGHT, WALL, type Projection, type TileSprite } from './projection'
import { artShapeOf } from './squareTexture'
import { turnedGround } from './turnedGround'

function spriteFor(
  projection: Projection,
  cell: Cell,
  role: Role,
  kind: number,
  detail: number,
  hexJoins: number | null,
): Sprite {
  const { level, view, tiling } = projection
  const art = artShapeOf(projection, cell)
  const drawnForLayout = (art === 'square') === (level.layout.kind === 'orthogonal')
  const laid = (draw: typeof ownLayoutSprite): Sprite =>
    kind === UPRIGHT
      ? draw(projection, cell)
      : turnedGround(projection, cell, (tile) => draw(projection, tile))
  if (view.ownLayout && drawnForLayout && materialOf(cell) !== TOWER_BRICKS) return laid(ownLayoutSprite)
  if (art !== 'square' && art === view.art) return laid(preProjectedSprite)
  if (kind === UPRIGHT) return uprightSprite(projection, cell, role)
  if (kind === WALL && tiling.wallHeight > 0) return wallSprite(projection, cell, detail, hexJoins)
  return groundSprite(projection, cell, kind === WALL, detail, hexJoins)
}

/** What a cell looks like in one view: art is projected once, and only if it wasn't drawn for that view. */
export function tileSprite(
  projection: Projection,
  cell: Cell,
  role: Role,
  detail: number,
  hexJoins: number | null,
): TileSprite {
  const kind = ROLE_BIT[role] & BLOCK_BITS ? WALL : ROLE_BIT[role] & UPRIGHT_BITS ? UPRIGHT : GROUND
  const sprite = spriteFor(projection, cell, role, kind, detail, hexJoins)
  const covers =
    sprite.opaque &&
    (sprite.outline === projection.tiling.corners || (kind === WALL && sprite.outline !== null))
  return { ...sprite, kind, covers }
}
