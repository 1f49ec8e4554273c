import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import { flipsOf, makeCell, slotOf, tileIdOf, type Cell } from '../../level/cell'
import type { Level } from '../../level/level'
import { placeOfTile, tileAtPlace } from '../../level/sheetIds'
import type { Tileset } from '../../level/tileset'
import { holdsValues } from '../../level/values'
import { freeSlot } from './addTileset'

function sameCollection(a: Tileset, b: Tileset): boolean {
  const shared = Object.entries(a.tiles).filter(([id]) => b.tiles[Number(id)])
  const agree = shared.every(([id, { image, label }]) => {
    const other = b.tiles[Number(id)]!
    return image?.path === other.image?.path && label === other.label
  })
  return a.name === b.name && shared.length === Object.keys(a.tiles).length && agree
}

/** Whether `b` has all the art of `a`, in the same places. */
function sameArt(a: Tileset, b: Tileset): boolean {
  if (a.slot === BUILT_IN_SLOT || b.slot === BUILT_IN_SLOT) return a.slot === b.slot
  if (a.file && b.file) return a.file === b.file
  // Values are renamed, added and removed while a project's other levels still have them as they were.
  if (holdsValues(a) || holdsValues(b)) return holdsValues(a) && holdsValues(b) && a.name === b.name
  if (!a.sheet || !b.sheet) return !a.sheet && !b.sheet && sameCollection(a, b)
  return (
    a.sheet.image.path === b.sheet.image.path &&
    a.sheet.margin === b.sheet.margin &&
    a.sheet.spacing === b.sheet.spacing &&
    a.tileWidth === b.tileWidth &&
    a.tileHeight === b.tileHeight
  )
}

/** The level's own copy of a tileset that may come from another level. */
export function counterpartOf(tileset: Tileset, { tilesets }: Pick<Level, 'tilesets'>): Tileset | undefined {
  if (tilesets.includes(tileset)) return tileset
  const alike = tilesets.filter((other) => sameArt(tileset, other))
  return alike.find(({ name }) => name === tileset.name) ?? alike[0]
}

export interface Adoption {
  /** With the tilesets that it lacked. */
  readonly level: Level
  /** Renumbers a cell of the adopted tilesets for the level. */
  readonly translate: (cell: Cell) => Cell
}

export function adoptTilesets(level: Level, foreign: readonly Tileset[]): Adoption {
  let { tilesets } = level
  const moves: { from: Tileset; to: Tileset }[] = []
  for (const from of foreign) {
    let to = counterpartOf(from, level)
    if (!to) {
      to = from.slot === BUILT_IN_SLOT ? from : { ...from, slot: freeSlot({ tilesets }) }
      tilesets = [...tilesets, to]
    }
    if (from.slot !== to.slot || from.sheet?.idSizes !== to.sheet?.idSizes) moves[from.slot] = { from, to }
  }
  return {
    level: tilesets === level.tilesets ? level : { ...level, tilesets },
    translate(cell) {
      const move = moves[slotOf(cell)]
      if (!move) return cell
      const { from, to } = move
      const id = tileIdOf(cell)
      // Two copies of a sheet that grew in different steps number their tiles differently.
      const renumbered = from.sheet && to.sheet ? tileAtPlace(to.sheet, placeOfTile(from.sheet, id)) : id
      return makeCell(to.slot, renumbered, flipsOf(cell))
    },
  }
}
