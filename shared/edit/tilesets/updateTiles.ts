import { InputError } from '../../InputError'
import type { Role } from '../../level/role'
import type { AnimationStep, Tile, Tileset } from '../../level/tileset'
import { withFields } from './withFields'

export const PLAIN_TILE: Tile = { properties: [] }

function isPlain({ properties, ...settings }: Tile): boolean {
  return properties.length === 0 && Object.keys(settings).length === 0
}

/** Changes many tiles at once. A sheet stores only the tiles that have something set. */
export function updateTiles(
  tileset: Tileset,
  tileIds: Iterable<number>,
  change: (tile: Tile, tileId: number) => Tile,
): Tileset {
  let tiles: Record<number, Tile> | undefined
  for (const id of tileIds) {
    const before = tileset.tiles[id] ?? (tileset.sheet && PLAIN_TILE)
    const after = before && change(before, id)
    if (!after || after === before) continue
    tiles ??= { ...tileset.tiles }
    if (tileset.sheet && isPlain(after)) delete tiles[id]
    else tiles[id] = after
  }
  return tiles ? { ...tileset, tiles } : tileset
}

export function withRole(tileset: Tileset, tileIds: Iterable<number>, role: Role | undefined): Tileset {
  return updateTiles(tileset, tileIds, (tile) => withFields(tile, { role }))
}

export function withProbability(tileset: Tileset, tileIds: Iterable<number>, probability: number): Tileset {
  if (!(Number.isFinite(probability) && probability >= 0)) {
    throw new InputError('A probability is a number, 0 or more.')
  }
  const stored = probability === 1 ? undefined : probability
  return updateTiles(tileset, tileIds, (tile) => withFields(tile, { probability: stored }))
}

/** No frames make the tile still. */
export function withAnimation(tileset: Tileset, tileId: number, frames: readonly AnimationStep[]): Tileset {
  if (!frames.every(({ milliseconds }) => Number.isInteger(milliseconds) && milliseconds >= 0)) {
    throw new InputError('A frame lasts a whole number of milliseconds.')
  }
  const animation = frames.length > 0 ? frames : undefined
  return updateTiles(tileset, [tileId], (tile) => withFields(tile, { animation }))
}
