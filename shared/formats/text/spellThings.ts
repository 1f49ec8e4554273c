import type { Point } from '../../level/geometry'
import { allObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { GROUND_BITS, ROLE_BIT } from '../../level/role'
import { keyedThingsOf, switchedIds, type Thing } from '../../level/things'
import { countOf } from '../phrases'
import { TELEPORT_DIGITS } from './textLegend'

const KEY_LETTERS = { red: 'a', blue: 'b', green: 'c', yellow: 'd' }

export interface Spelling {
  /** By cell index: the letter of a key or a door, or a teleport's digit. */
  readonly characters: ReadonlyMap<number, string>
  readonly teleports: ReadonlyMap<string, readonly Point[]>
  readonly losses: readonly string[]
}

/** Gives each item the character that it asks for if that is free, and the rest what is left, while it lasts. */
function shareOut<T>(
  items: readonly T[],
  stock: string,
  wanted: (item: T) => string | undefined,
): Map<T, string> {
  const free = new Set(stock)
  const given = new Map<T, string>()
  for (const choose of [wanted, () => [...free][0]]) {
    for (const item of items) {
      const character = choose(item)
      if (character && !given.has(item) && free.delete(character)) given.set(item, character)
    }
  }
  return given
}

/** Chooses the characters that role bits don't settle, and takes out of `roles` what has none. */
export function spellThings(level: Level, roles: Uint32Array): Spelling {
  const things = keyedThingsOf(level)
  const indexOf = ({ x, y }: Point): number => y * level.width + x
  const characters = new Map<number, string>()
  const drop = ({ cells }: Thing, bit: number): void => {
    for (const cell of cells) if (!characters.has(indexOf(cell))) roles[indexOf(cell)]! &= ~bit
  }

  const switched = switchedIds(things)
  const keyed = things.filter(
    ({ id, role }) => role === 'key' || role === 'door' || (role === 'wall' && switched.has(id)),
  )
  const isMatched = ({ id, role, match }: Thing): boolean =>
    role === 'key' || (match !== '' && !switched.has(id))
  const matches = [...new Set(keyed.filter(isMatched).map(({ match }) => match))]
  const letterOf = new Map(Object.entries(KEY_LETTERS))
  const letters = shareOut(matches, 'abcd', (match) => letterOf.get(match))
  const lost = { key: 0, door: 0 }
  // A door crowds out a key in its cell, so it comes last.
  for (const thing of keyed.toSorted((a, b) => Number(b.role === 'key') - Number(a.role === 'key'))) {
    const role = thing.role === 'key' ? 'key' : 'door'
    const letter = isMatched(thing) && letters.get(thing.match)
    if (letter)
      for (const cell of thing.cells)
        characters.set(indexOf(cell), role === 'key' ? letter : letter.toUpperCase())
    else {
      lost[role]++
      drop(thing, ROLE_BIT[role])
    }
  }

  const all = things.filter(({ role }) => role === 'teleport')
  const standsAlone = (thing: Thing): boolean => (roles[indexOf(thing)]! & ~GROUND_BITS) === ROLE_BIT.teleport
  const alone = new Map(all.filter(standsAlone).map((thing) => [thing.id, thing]))
  const partnerOf = ({ links: [link] }: Thing): Thing | undefined =>
    link && !link.level ? alone.get(link.id) : undefined
  const firsts = [...new Map([...alone.values()].map((thing) => [indexOf(thing), thing])).values()].filter(
    (thing) => {
      const partner = partnerOf(thing)
      return partner && partnerOf(partner) === thing && indexOf(thing) < indexOf(partner)
    },
  )
  const names = new Map(allObjects(level).map(({ id, name }) => [id, name]))
  const teleports = new Map<string, Point[]>()
  for (const [first, digit] of shareOut(firsts, TELEPORT_DIGITS, ({ objectId }) => names.get(objectId!))) {
    const ends = [first, partnerOf(first)!].map(({ x, y }) => ({ x, y }))
    if (ends.some((end) => characters.has(indexOf(end)))) continue
    teleports.set(digit, ends)
    for (const end of ends) characters.set(indexOf(end), digit)
  }
  const tunnels = things.filter(({ role }) => role === 'tunnel')
  for (const { cells } of [...all, ...tunnels])
    for (const cell of cells) roles[indexOf(cell)]! &= ~ROLE_BIT.teleport

  const lostTeleports = all.length - 2 * teleports.size
  const renamed = [...letters].filter(([match, letter]) => letterOf.get(match) !== letter).length
  return {
    characters,
    teleports,
    losses: [
      lost.key > 0 && `${countOf(lost.key, 'key')} beyond the four kinds`,
      lost.door > 0 && `${countOf(lost.door, 'door')} that none of the four kinds of key opens`,
      renamed > 0 && `${countOf(renamed, 'match value')} of keys and doors, which become colours`,
      lostTeleports > 0 && `${countOf(lostTeleports, 'teleport')} outside the nine pairs`,
      tunnels.length > 0 && countOf(tunnels.length, 'tunnel'),
    ].filter((loss) => loss !== false),
  }
}
