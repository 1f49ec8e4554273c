import { withFields } from '../../edit/tilesets/withFields'
import type { Tileset } from '../../level/tileset'
import { factsOf, keptWith } from './facts'

/** Another version of a shared tileset, in the place that the `old` one has in its level and map. */
export function inPlaceOf(old: Tileset, fresh: Tileset): Tileset {
  const { firstGid, tileCount, unlisted } = factsOf(old)
  return { ...fresh, slot: old.slot, kept: keptWith({ firstGid, tileCount, unlisted }, fresh) }
}

export function embedded(tileset: Tileset): Tileset {
  return withFields(tileset, {
    file: undefined,
    kept: keptWith({ source: undefined, firstColumns: undefined }, tileset),
  })
}
