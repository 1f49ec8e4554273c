/** Tiled renumbers gids when it saves, but not those inside properties, so these name a tile as "12 of grass". */
import { makeCell, MAX_TILE_ID, withoutFlips, type Cell } from '../../level/cell'
import type { Tileset } from '../../level/tileset'
import type { TileNumbering } from '../tiles/tileNumbers'

export type NameTile = (cell: Cell) => string | undefined

/** The second tileset of one name is "grass (2)". */
function labelsOf(tilesets: readonly Tileset[]): string[] {
  const labels = new Set<string>()
  for (const { name } of tilesets) {
    let label = name
    for (let count = 2; labels.has(label); count++) label = `${name} (${count})`
    labels.add(label)
  }
  return [...labels]
}

export function tileNamer({ tilesets, numberOf }: TileNumbering): NameTile {
  const labels = labelsOf(tilesets.map(({ tileset }) => tileset))
  return (cell) => {
    const gid = withoutFlips(numberOf(cell))
    const index = tilesets.findLastIndex(({ firstId }) => firstId <= gid)
    return index < 0 ? undefined : `${gid - tilesets[index]!.firstId} of ${labels[index]}`
  }
}

/** `tilesets` are those that the map lists, in its order. */
export function tileNamed(name: unknown, tilesets: readonly Tileset[]): Cell | undefined {
  const match = typeof name === 'string' && /^(\d+) of (.*)$/s.exec(name)
  if (!match || Number(match[1]) > MAX_TILE_ID) return undefined
  const tileset = tilesets[labelsOf(tilesets).indexOf(match[2]!)]
  return tileset && makeCell(tileset.slot, Number(match[1]))
}
