/** A level that is saved under a project records its definitions, so that a later edit can be told from an older copy. */
import { basename } from 'pathe'
import { flipsOf, slotOf, tileIdOf, type Cell } from '../../level/cell'
import type { Level } from '../../level/level'
import { placeOfTile } from '../../level/sheetIds'
import type { Tileset } from '../../level/tileset'
import { isPlainObject } from '../../plainValues'
import { withIndicesAsIds } from '../tilesets/renumberTiles'
import { withFields } from '../tilesets/withFields'
import { isOwnArt, translated } from './definitions'
import type { Sharing } from './followProject'

/** FNV-1a. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193)
  return hash >>> 0
}

/** Without what depends on the file's spelling, or on the folder that the game lies in. */
function canonical(_key: string, value: unknown): unknown {
  if (!isPlainObject(value)) return value
  const isPath = (key: string): boolean =>
    ['path', 'file', 'template'].includes(key) || (key === 'value' && value.type === 'file')
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key]) => key !== 'kept')
      .toSorted(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, field]) => [key, typeof field === 'string' && isPath(key) ? basename(field) : field]),
  )
}

const printOf = (definition: unknown): string => hashOf(JSON.stringify(definition, canonical)).toString(36)

const isEmbedded = (tileset: Tileset): boolean => isOwnArt(tileset) && !tileset.file

/** Each list is in the level's own order. A tile counts by its place, since formats number tiles as they like. */
function printsOf(level: Level) {
  const { objectTypes, enums, ruleSets, physics, heroTiles } = translated(level, (cell: Cell) => {
    const tileset = cell ? level.tilesets.find(({ slot }) => slot === slotOf(cell)) : undefined
    if (!tileset) return cell
    const place = tileset.sheet ? placeOfTile(tileset.sheet, tileIdOf(cell)) : tileIdOf(cell)
    return hashOf(JSON.stringify([tileset.name, place, flipsOf(cell)]))
  })
  return {
    objectTypes: objectTypes.map(printOf),
    enums: enums.map(printOf),
    ruleSets: ruleSets.map(printOf),
    tilesets: level.tilesets
      .filter(isEmbedded)
      .map((tileset) => printOf({ ...withIndicesAsIds(tileset), slot: 0 })),
    hero: [printOf({ physics, heroTiles })],
  }
}

export const joinFingerprints = (prints: readonly string[]): string =>
  [...new Set(prints)].toSorted().join(' ')

const hasTypes = ({ objectTypes, enums }: Level): boolean => objectTypes.length + enums.length > 0

/** Only for writing a project's own level. A Tiled map with nothing to share is spared the property. */
export function withFingerprints(level: Level, format: string, { sharesOnlyTypes }: Sharing = {}): Level {
  return ['belfry', 'level', 'tmx', 'tmj'].includes(format) && (!sharesOnlyTypes || hasTypes(level))
    ? { ...level, sharedFingerprints: joinFingerprints(Object.values(printsOf(level)).flat()) }
    : level
}

/** A world's pattern takes in maps unasked, so the types of one that was never saved there all count as edits. */
export function asReadByProject(level: Level, { sharesOnlyTypes }: Sharing): Level {
  return sharesOnlyTypes && hasTypes(level)
    ? withFields(level, { sharedFingerprints: level.sharedFingerprints ?? '' })
    : level
}

export const withoutFingerprints = (level: Level): Level =>
  withFields(level, { sharedFingerprints: undefined })

type Changed = Required<Pick<Level, 'objectTypes' | 'enums' | 'ruleSets' | 'tilesets'>> & {
  readonly hasHero: boolean
}

/** The definitions that aren't as the level was last saved under its project. `null` if all are, or it never was. */
export function changedSinceFingerprints(level: Level): Changed | null {
  if (level.sharedFingerprints === undefined) return null
  const known = new Set(level.sharedFingerprints.split(' '))
  const prints = printsOf(level)
  if (Object.values(prints).every((list) => list.every((print) => known.has(print)))) return null
  const changed = <T>(items: readonly T[], key: keyof typeof prints): T[] =>
    items.filter((_, i) => !known.has(prints[key][i]!))
  return {
    objectTypes: changed(level.objectTypes, 'objectTypes'),
    enums: changed(level.enums, 'enums'),
    ruleSets: changed(level.ruleSets ?? [], 'ruleSets'),
    tilesets: changed(level.tilesets.filter(isEmbedded), 'tilesets'),
    hasHero: !known.has(prints.hero[0]!),
  }
}
