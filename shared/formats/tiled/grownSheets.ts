/**
 * Tiled's files number tiles row by row, so every number moves when a sheet's image gains a column.
 * What a file states of the sheet tells which art its numbers meant.
 */
import { withIdsOf } from '../../edit/tilesets/refreshTileset'
import type { Level } from '../../level/level'
import { withSheetSize } from '../../level/sheetIds'
import type { SheetSize, Tileset } from '../../level/tileset'
import type { Opened } from '../format'
import type { Spelling } from './document/spelling'
import { factsOf, keptWith } from './facts'

const SIZE_ATTRIBUTES = ['columns', 'tilecount', 'width', 'height']

function withoutSizes({ respelled, parts, ...rest }: Spelling): Spelling {
  return {
    ...rest,
    respelled: respelled?.filter(({ name }) => !SIZE_ATTRIBUTES.includes(name)) ?? [],
    parts: parts?.map(([key, part]) => [key, key.startsWith('image') ? withoutSizes(part) : part]) ?? [],
  }
}

/** From now on, the tileset is written with the size that its image has. */
function withoutStatedSize(tileset: Tileset): Tileset {
  const { statedSize, spelling } = factsOf(tileset)
  if (!statedSize) return tileset
  return {
    ...tileset,
    kept: keptWith({ statedSize: undefined, spelling: spelling && withoutSizes(spelling) }, tileset),
  }
}

/** The same ids, taken to run row by row over a sheet of the `former` size. */
function grownFrom(former: SheetSize, tileset: Tileset): Tileset {
  const { idSizes: _, ...sheet } = tileset.sheet!
  return withSheetSize({ ...tileset, sheet: { ...sheet, ...former } }, sheet.image, sheet)
}

/** A tileset as it was just read, with its roles and terrains on the art that they were set on. */
export function onStatedArt(tileset: Tileset): Tileset {
  const { statedSize } = factsOf(tileset)
  return statedSize
    ? grownFrom(statedSize, withFirstColumns(withoutStatedSize(tileset), statedSize.columns))
    : tileset
}

export function describeGrownSheets({ level, formerSheets = {} }: Opened): string[] {
  return level.tilesets
    .filter(({ slot }) => formerSheets[slot])
    .map(
      ({ slot, name, sheet }) =>
        `The tileset “${name}” had ${formerSheets[slot]!.columns} columns, and its image now has ${sheet!.columns}`,
    )
}

/** The level with every cell showing the art that it was painted with. */
export function keepTilesOnArt({ level, formerSheets = {} }: Opened): Level {
  const tilesets = level.tilesets.map((tileset) => {
    const former = formerSheets[tileset.slot]
    return former ? withIdsOf(grownFrom(former, tileset), onStatedArt(tileset)) : tileset
  })
  return Object.keys(formerSheets).length > 0 ? { ...level, tilesets } : level
}

/** The level as Tiled draws it, for a map whose numbers are right for the images as they are. */
export function countTilesByImage({ level }: Opened): Level {
  return {
    ...level,
    tilesets: level.tilesets.map((tileset) => (tileset.file ? tileset : withoutStatedSize(tileset))),
  }
}

/**
 * Notes the columns that a shared sheet began with, once it has others. Its file records them, and each map
 * that is saved records its own, so that a map which was closed meanwhile can still be repaired.
 */
export function withFirstColumns(tileset: Tileset, columns: number | undefined): Tileset {
  const { file, sheet } = tileset
  if (!file || !sheet || !columns || columns === sheet.columns || factsOf(tileset).firstColumns)
    return tileset
  return { ...tileset, kept: keptWith({ firstColumns: columns }, tileset) }
}
