import type { Cell } from '../../level/cell'
import type { Site } from '../cells/layerChange'
import { cellsAround } from './cellsAround'
import type { WangTiles } from './WangTiles'

/** `null` outside the level. */
function tilesAround(set: WangTiles, { level, cells, x, y }: Site): (Cell | null)[] {
  return cellsAround(level, { x, y }, set.type).map((other) => other && cells.get(other.x, other.y))
}

/**
 * The tile that suits a terrain's cell now that it has new neighbours. A side or corner changes only if it
 * fares differently than at each of the `sources` that the tile came from.
 */
export function refittedTile(set: WangTiles, site: Site, sources: readonly Site[]): Cell {
  const cell = site.cells.get(site.x, site.y)
  const own = set.wangIdOf(cell)!
  const colour = set.mainColourOf(cell)
  const [now, before] = [tilesAround(set, site), sources.map((source) => tilesAround(set, source))]

  /** Roads and blobs reach to wherever their own kind lies. */
  function joined(was: number, place: number): number {
    const joins = (around: (Cell | null)[]): boolean =>
      set.sharers[place]!.every(([direction]) => set.shows(around[direction] ?? 0, colour))
    if (set.backdropOf(colour) !== 0 || before.some((around) => joins(around) === joins(now))) return was
    return joins(now) ? colour : 0
  }

  /** Ground draws back from a gap that has opened, but runs on past the level's edge. */
  function spread(was: number, place: number): number {
    const opened = set.sharers[place]!.some(([direction, theirs]) => {
      const isCovered = (around: (Cell | null)[]): boolean => !!set.wangIdOf(around[direction] ?? 0)?.[theirs]
      return now[direction] !== null && !isCovered(now) && before.every(isCovered)
    })
    return opened && set.backdropOf(was) === 0 ? 0 : was
  }

  const spreads = set.spreads(colour)
  const wanted = own.map((was, place) =>
    set.places.includes(place) ? (spreads ? spread : joined)(was, place) : was,
  )
  if (wanted.every((mark, place) => mark === own[place])) return cell
  return set.fitting(wanted, 0, spreads ? 0 : colour)(site.x, site.y)
}
