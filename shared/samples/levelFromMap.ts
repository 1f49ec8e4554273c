import { JOIN_STEPS } from '../level/blobTiles'
import { MATERIALS, type MaterialName } from '../level/builtInTiles'
import type { Level } from '../level/level'
import { GROUND_BITS, ROLE_BIT } from '../level/role'
import { sketchLevel } from '../level/sketchLevel'
import { withLinkedThings } from '../level/withLinkedThings'

/** The characters of the samples' maps. A space is an empty cell. */
const LEGEND: Readonly<Record<string, MaterialName>> = {
  '.': 'floor',
  _: 'planks',
  ',': 'grass',
  "'": 'flowers',
  ';': 'sand',
  ':': 'tiles',
  '+': 'carpet',
  '-': 'earth',
  '=': 'bridge',
  '/': 'ramp',
  E: 'stairs',
  '~': 'water',
  '#': 'wall',
  B: 'brickWall',
  W: 'woodWall',
  '%': 'hedge',
  O: 'stoneBlock',
  X: 'crate',
  T: 'tree',
  A: 'pine',
  u: 'bush',
  r: 'rock',
  b: 'barrel',
  t: 'table',
  f: 'brazier',
  w: 'well',
  H: 'ladder',
  o: 'coin',
  '@': 'start',
  '>': 'exit',
  0: 'block',
  1: 'fly',
  2: 'slime',
  3: 'snail',
  R: 'redKey',
  D: 'redDoor',
  Y: 'blueKey',
  Z: 'blueDoor',
  k: 'smallKey',
  L: 'lock',
  '^': 'hazard',
  '!': 'checkpoint',
}

/** Grounds that are a feature of their own cell, so that nothing nearby is taken to stand on them. */
const FEATURES: readonly MaterialName[] = ['water', 'bridge', 'flowers', 'ramp', 'stairs']

function isGround(name: MaterialName): boolean {
  return (ROLE_BIT[MATERIALS[name].role] & GROUND_BITS) !== 0
}

function commonestGround(cells: readonly (MaterialName | Linked | undefined)[]): MaterialName | undefined {
  const counts = new Map<MaterialName, number>()
  for (const name of cells) {
    if (typeof name === 'string' && isGround(name) && !FEATURES.includes(name))
      counts.set(name, (counts.get(name) ?? 0) + 1)
  }
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0]
}

/** A thing that is placed as an object, and linked to the things whose characters are in `to`. */
interface Linked {
  readonly material: MaterialName
  readonly to?: string
}

/** A level from rows of `LEGEND` and of its `own` characters. A wall or a thing stands on the commonest ground around it. */
export function levelFromMap(
  rows: readonly string[],
  settings: Partial<Omit<Level, 'layers'>>,
  own: Readonly<Record<string, MaterialName | Linked>> = {},
): Level {
  const map = rows.map((row) => Array.from(row, (char) => own[char] ?? LEGEND[char]))
  const usualGround = commonestGround(map.flat())
  const level = sketchLevel({ width: rows[0]!.length, height: rows.length, ...settings }, (x, y) => {
    const name = map[y]![x]
    if (!name) return []
    if (typeof name === 'string' && isGround(name)) return [name]
    const ground = commonestGround(JOIN_STEPS.map(([dx, dy]) => map[y + dy]?.[x + dx])) ?? usualGround
    return [...(ground ? [ground] : []), ...(typeof name === 'string' ? [name] : [])]
  })
  const linked = map.flatMap((row, y) =>
    row.flatMap((thing, x) => (typeof thing === 'object' ? { ...thing, x, y, char: rows[y]![x]! } : [])),
  )
  return withLinkedThings(
    level,
    linked.map((thing) => ({
      ...thing,
      links: linked.flatMap(({ char }, i) => (thing.to?.includes(char) ? i : [])),
    })),
  )
}
