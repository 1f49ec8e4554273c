import {
  definitionsFor,
  inPlaceOfOwn,
  isOwnArt,
  sameDefinition,
  takesSameHero,
  withHero,
  type Hero,
} from '../edit/project/definitions'
import type { Sharing } from '../edit/project/followProject'
import { sweepLevel, sweepsBetween, type Sweep } from '../edit/project/sweeps'
import { adoptTilesets, counterpartOf } from '../edit/tilesets/adoptTilesets'
import { removeTileset } from '../edit/tilesets/removeTiles'
import type { Level } from '../level/level'
import { mapSame, withParts } from '../plainValues'
import type { Sides } from './conflict'
import { mergeTileset } from './mergeTileset'
import { mergeValue } from './mergeValue'
import { Referee } from './Referee'

const SHARED_KEYS = ['tilesets', 'objectTypes', 'enums', 'ruleSets', 'physics', 'heroTiles'] as const

export function touchesShared(before: Level, after: Level): boolean {
  return SHARED_KEYS.some((key) => !sameDefinition(before[key], after[key]))
}

/** Where an undo meets a later edit of the same field, the later one stays. */
function carried<T>(sides: Sides<T | undefined>): T {
  return sides.ours === undefined ? sides.theirs! : mergeValue(sides, '', new Referee())!
}

function carriedList<T>(
  { base, ours, theirs }: Sides<readonly T[]>,
  keyOf: (item: T) => string,
): readonly T[] {
  const find = (items: readonly T[], like: T): T | undefined =>
    items.find((item) => keyOf(item) === keyOf(like))
  return theirs.reduce((items, item) => {
    const [was, own] = [find(base, item), find(items, item)]
    if (sameDefinition(was, item) || sameDefinition(own, item)) return items
    if (!own) return items.toSpliced(theirs.indexOf(item), 0, item)
    return items.with(items.indexOf(own), carried({ base: was, ours: own, theirs: item }))
  }, ours)
}

/** A tileset that has a file of its own is saved there, so the project only lists it. */
function withCarriedTilesets(template: Level, before: Level, after: Level): Level {
  return after.tilesets.filter(isOwnArt).reduce((level, theirs) => {
    const base = before.tilesets.find(({ slot }) => slot === theirs.slot)
    const ours = base && counterpartOf(base, level)
    if (base && (theirs.file || sameDefinition(base, theirs))) return level
    if (!ours) return adoptTilesets(level, [theirs]).level
    const merged = mergeTileset({
      base: inPlaceOfOwn(ours, base),
      ours,
      theirs: inPlaceOfOwn(ours, theirs),
    }).tileset
    return withParts(level, { tilesets: mapSame(level.tilesets, (each) => (each === ours ? merged : each)) })
  }, template)
}

/** A tileset that stayed for the template's own tiles would come back to the level that has just removed it. */
function sweptTemplate(template: Level, sweep: Sweep): Level {
  const removed = sweep.kind === 'removeTileset' && counterpartOf(sweep.tileset, template)
  return removed ? removeTileset(template, removed.slot) : sweepLevel(template, [sweep])
}

const heroOf = ({ physics, heroTiles }: Hero): Hero => ({ physics, heroTiles })

/** Gives a project what an edit of one of its levels did to all that is shared. Undo gives the levels the other way. */
export function mergeIntoTemplate(
  template: Level,
  edit: { readonly before: Level; readonly after: Level },
  sharing: Sharing = {},
): { template: Level; sweeps: Sweep[] } {
  const { after } = edit
  const sweeps = sweepsBetween(edit.before, after, template, sharing)
  const before = sweepLevel(edit.before, sweeps)
  const swept = sweeps.reduce(sweptTemplate, template)
  const { level, ...theirs } = definitionsFor(
    sharing.sharesOnlyTypes ? swept : withCarriedTilesets(swept, before, after),
    after,
  )
  const base = definitionsFor(level, before)
  const byName = ({ name }: { name: string }): string => name
  const ruleSets = carriedList(
    { base: base.ruleSets, ours: level.ruleSets ?? [], theirs: theirs.ruleSets },
    ({ id }) => id,
  )
  const listed = withParts(level, {
    objectTypes: carriedList(
      { base: base.objectTypes, ours: level.objectTypes, theirs: theirs.objectTypes },
      byName,
    ),
    enums: carriedList({ base: base.enums, ours: level.enums, theirs: theirs.enums }, byName),
    ruleSets: ruleSets.length > 0 && !sharing.sharesOnlyTypes ? ruleSets : level.ruleSets,
  })
  const isItsHero = !sharing.sharesOnlyTypes && takesSameHero(before, level) && takesSameHero(after, level)
  const hero = carried({ base: heroOf(base), ours: heroOf(level), theirs: heroOf(theirs) })
  return { template: isItsHero ? withHero(listed, hero) : listed, sweeps }
}
