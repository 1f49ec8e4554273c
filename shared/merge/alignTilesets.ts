/** Most formats number tilesets afresh in each file, so one cell can mean different tiles on two sides. */
import { mapTiles } from '../edit/tilesets/mapTiles'
import { renumberTiles } from '../edit/tilesets/renumberTiles'
import { InputError } from '../InputError'
import { BUILT_IN_SLOT } from '../level/builtInTiles'
import { flipsOf, makeCell, MAX_SLOT, slotOf, tileIdOf, type Cell } from '../level/cell'
import type { Layer } from '../level/layer'
import { findLayer, mapLayers } from '../level/layerTree'
import type { Level } from '../level/level'
import { ruleLayersOf, withValuesRenumbered } from '../level/rules'
import { placeOfTile, tileAtPlace } from '../level/sheetIds'
import type { Sheet, SheetSize, Tile, Tileset } from '../level/tileset'
import { mapSides, type Sides } from './conflict'
import { sameContent } from './sameContent'

type Family = Sides<Tileset | undefined>
type IdChange = (tileId: number) => number

const imageOf = ({ sheet }: Tileset): string | undefined => sheet?.image.path
const sameImage = (a: Tileset, b: Tileset): boolean => imageOf(a) !== undefined && imageOf(a) === imageOf(b)

/** Ways to know a tileset again, the surest first. */
const LIKENESSES: readonly ((a: Tileset, b: Tileset) => boolean)[] = [
  (a, b) => a.file !== undefined && a.file === b.file,
  (a, b) => a.name === b.name && imageOf(a) === imageOf(b),
  (a, b) => a.slot === b.slot && (a.name === b.name || sameImage(a, b)),
  sameImage,
  (a, b) => a.name === b.name,
  (a, b) => a.slot === b.slot && !a.sheet && !b.sheet && sameContent(a.tiles, b.tiles),
]

function pairUp(
  from: readonly Tileset[],
  to: readonly Tileset[],
  likenesses = LIKENESSES,
): Map<Tileset, Tileset> {
  const pairs = new Map<Tileset, Tileset>()
  const free = new Set(to)
  for (const isLike of likenesses) {
    for (const a of from) {
      const match = pairs.has(a) ? undefined : to.find((b) => free.has(b) && isLike(a, b))
      if (!match) continue
      pairs.set(a, match)
      free.delete(match)
    }
  }
  return pairs
}

/** Each tileset as the three sides have it. */
function familiesOf({ base, ours, theirs }: Sides<readonly Tileset[]>): Family[] {
  const [toOurs, toTheirs] = [pairUp(base, ours), pairUp(base, theirs)]
  const unpaired = (all: readonly Tileset[], pairs: Map<Tileset, Tileset>): Tileset[] => {
    const paired = new Set(pairs.values())
    return all.filter((tileset) => !paired.has(tileset))
  }
  const [ourNew, theirNew] = [unpaired(ours, toOurs), unpaired(theirs, toTheirs)]
  const bothNew = pairUp(ourNew, theirNew, LIKENESSES.slice(0, 2))
  return [
    ...base.map((old) => ({ base: old, ours: toOurs.get(old), theirs: toTheirs.get(old) })),
    ...ourNew.map((our) => ({ base: undefined, ours: our, theirs: bothNew.get(our) })),
    ...unpaired(theirNew, bothNew).map((their) => ({ base: undefined, ours: undefined, theirs: their })),
  ]
}

/** Ids for every place that any side's sheet has, which start with ours. `null` if the sides agree already. */
function commonIdSizes(family: Family): SheetSize[] | null {
  const members = [family.ours, family.theirs, family.base].filter((tileset) => tileset !== undefined)
  const [first] = members as [Tileset]
  const cutOf = ({ tileWidth, tileHeight }: Tileset): string => `${tileWidth} ${tileHeight}`
  if (!members.every((member) => member.sheet?.columns && cutOf(member) === cutOf(first))) return null
  const sizesOf = ({ idSizes, columns, rows }: Sheet): readonly SheetSize[] => idSizes ?? [{ columns, rows }]
  const numbering = ({ sheet }: Tileset): unknown => sheet!.idSizes ?? sheet!.columns
  if (members.every((member) => sameContent(numbering(member), numbering(first)))) return null
  const all = members.flatMap(({ sheet }) => sizesOf(sheet!))
  const largest = {
    columns: Math.max(...all.map(({ columns }) => columns)),
    rows: Math.max(...all.map(({ rows }) => rows)),
  }
  const own = sizesOf(first.sheet!)
  return sameContent(own.at(-1), largest) ? [...own] : [...own, largest]
}

/** Images or values that both sides added to a collection under one id: theirs move to new ids. */
function separateImages({ base, ours, theirs }: Family): IdChange | null {
  if (!ours || !theirs || ours.sheet || theirs.sheet) return null
  const idsOf = ({ tiles }: Tileset): number[] => Object.keys(tiles).map(Number)
  const nameOf = ({ image, value }: Tile): string | undefined => image?.path ?? value?.name
  const clashing = idsOf(theirs).filter(
    (id) => !base?.tiles[id] && ours.tiles[id] && nameOf(ours.tiles[id]) !== nameOf(theirs.tiles[id]!),
  )
  const next = Math.max(...[ours, theirs].map((side) => side.nextTileId ?? (idsOf(side).at(-1) ?? -1) + 1))
  const moved = new Map(clashing.map((id, i) => [id, next + i]))
  return moved.size > 0 ? (id) => moved.get(id) ?? id : null
}

interface Move {
  readonly tileset: Tileset
  readonly changeId: IdChange | null
}

function moveOf(family: Family, side: keyof Family, slot: number): Move {
  const tileset = { ...family[side]!, slot }
  const idSizes = commonIdSizes(family)
  const sheet = idSizes && { ...tileset.sheet!, idSizes }
  const changeId: IdChange | null = sheet
    ? (id) => tileAtPlace(sheet, placeOfTile(tileset.sheet!, id))
    : side === 'theirs'
      ? separateImages(family)
      : null
  return { tileset: changeId ? { ...renumberTiles(tileset, changeId), sheet } : tileset, changeId }
}

function withValuesMoved(level: Level, moves: ReadonlyMap<number, Move>): Level {
  const moveOfValues = (layer: Layer | undefined): Move | undefined =>
    layer?.type === 'tiles' ? moves.get(layer.values ?? 0) : undefined
  const ruleSets = level.ruleSets?.map((set) => {
    const source = ruleLayersOf(level).find(({ rules }) => rules.set === set.id)?.rules.source
    const changeId = typeof source === 'number' && moveOfValues(findLayer(level, source)?.layer)?.changeId
    return changeId ? withValuesRenumbered(set, changeId) : set
  })
  const layers = mapLayers(level.layers, (layer) => {
    const move = moveOfValues(layer)
    return move ? { ...layer, values: move.tileset.slot } : layer
  })
  return { ...level, layers, ...(ruleSets && { ruleSets }) }
}

function withMoves(level: Level, moves: ReadonlyMap<number, Move>): Level {
  if ([...moves].every(([slot, { tileset, changeId }]) => tileset.slot === slot && !changeId)) return level
  const moveCell = (cell: Cell): Cell => {
    const move = moves.get(slotOf(cell))
    return move
      ? makeCell(move.tileset.slot, move.changeId?.(tileIdOf(cell)) ?? tileIdOf(cell), flipsOf(cell))
      : cell
  }
  const tilesets = level.tilesets.map((tileset) => moves.get(tileset.slot)?.tileset ?? tileset)
  return withValuesMoved(mapTiles({ ...level, tilesets }, moveCell), moves)
}

/** The three levels with our slots and tile ids, and free ones for what we don't have. */
export function alignTilesets(levels: Sides<Level>): Sides<Level> {
  const families = familiesOf(
    mapSides(levels, ({ tilesets }) => tilesets.filter(({ slot }) => slot !== BUILT_IN_SLOT)),
  )
  const taken = new Set([BUILT_IN_SLOT, ...levels.ours.tilesets.map(({ slot }) => slot)])
  const slots = families.map(({ base, ours, theirs }) => {
    if (ours) return ours.slot
    let slot = (theirs ?? base)!.slot
    if (taken.has(slot)) for (slot = BUILT_IN_SLOT; taken.has(slot);) slot++
    if (slot > MAX_SLOT)
      throw new InputError('Together, the two sides have more tilesets than a level can hold.')
    taken.add(slot)
    return slot
  })
  return mapSides(levels, (level, side) =>
    withMoves(
      level,
      new Map(
        families.flatMap((family, i) =>
          family[side] ? [[family[side].slot, moveOf(family, side, slots[i]!)]] : [],
        ),
      ),
    ),
  )
}
