import { basename } from 'pathe'
import { tileIndexOf } from '../../shared/level/sheetIds'
import type { Tileset } from '../../shared/level/tileset'
import { ROLE_BADGES } from './roleBadges'

/** A line about a tile, under the number that exports give it. */
export function describeTile(tileset: Tileset, tileId: number): string {
  const tile = tileset.tiles[tileId]
  const path = tile?.image?.path
  return [
    `Tile ${tileIndexOf(tileset, tileId)}`,
    tile?.role && ROLE_BADGES[tile.role].title,
    tile?.animation && 'Animated',
    tile?.className,
    path && !path.startsWith('data:') && basename(path),
  ]
    .filter(Boolean)
    .join(' · ')
}
