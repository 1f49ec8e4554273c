import { materialOf, TOWER_BRICKS } from '../../level/builtInTiles'
import type { Cell } from '../../level/cell'
import { ROLE_BIT, UPRIGHT_BITS, type Role } from '../../level/role'
import type { Sprite } from '../Raster'
import { ownLayoutSprite, preProjectedSprite, uprightSprite } from './drawnSprites'
import { groundSprite, wallSprite } from './projectedSprites'
import { artShapeOf } from './squareTexture'
import { GROUND, UPRIGHT, WALL, type Stage, type TileSprite } from './stage'

function spriteFor(
  stage: Stage,
  cell: Cell,
  role: Role,
  kind: number,
  detail: number,
  hexJoins: number | null,
): Sprite {
  const { level, view, tiling } = stage
  const art = artShapeOf(stage, cell)
  const drawnForLayout = (art === 'square') === (level.layout.kind === 'orthogonal')
  if (view.ownLayout && drawnForLayout && materialOf(cell) !== TOWER_BRICKS)
    return ownLayoutSprite(stage, cell)
  if (art !== 'square' && art === view.art) return preProjectedSprite(stage, cell)
  if (kind === UPRIGHT) return uprightSprite(stage, cell, role)
  if (kind === WALL && tiling.wallHeight > 0) return wallSprite(stage, cell, detail, hexJoins)
  return groundSprite(stage, cell, kind === WALL, detail, hexJoins)
}

/** What a cell looks like in one view: art is projected once, and only if it wasn't drawn for that view. */
export function tileSprite(
  stage: Stage,
  cell: Cell,
  role: Role,
  detail: number,
  hexJoins: number | null,
): TileSprite {
  const kind = role === 'wall' ? WALL : ROLE_BIT[role] & UPRIGHT_BITS ? UPRIGHT : GROUND
  const sprite = spriteFor(stage, cell, role, kind, detail, hexJoins)
  const covers =
    sprite.opaque && (sprite.outline === stage.tiling.corners || (kind === WALL && sprite.outline !== null))
  return { ...sprite, kind, covers }
}
