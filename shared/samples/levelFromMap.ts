import { JOIN_STEPS } from '../level/blobTiles'
import { MATERIALS, type MaterialName } from '../level/builtInTiles'
import type { Level } from '../level/level'
import { GROUND_BITS, ROLE_BIT } from '../level/role'
import { sketchLevel } from '../level/sketchLevel'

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
}

/** Grounds that are a feature of their own cell, so that nothing nearby is taken to stand on them. */
const FEATURES: readonly MaterialName[] = ['water', 'bridge', 'flowers', 'ramp', 'stairs']

function isGround(name: MaterialName): boolean {
  return (ROLE_BIT[MATERIALS[name].role] & GROUND_BITS) !== 0
}

function commonestGround(cells: readonly (MaterialName | undefined)[]): MaterialName | undefined {
  const counts = new Map<MaterialName, number>()
  for (const name of cells) {
    if (name && isGround(name) && !FEATURES.includes(name)) counts.set(name, (counts.get(name) ?? 0) + 1)
  }
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0]
}

/** A level from rows of `LEGEND`. A wall or a thing stands on the commonest ground around it. */
export function levelFromMap(rows: readonly string[], settings: Partial<Omit<Level, 'layers'>>): Level {
  const map = rows.map((row) => Array.from(row, (char) => LEGEND[char]))
  const usualGround = commonestGround(map.flat())
  return sketchLevel({ width: rows[0]!.length, height: rows.length, ...settings }, (x, y) => {
    const name = map[y]![x]
    if (!name) return []
    if (isGround(name)) return [name]
    const ground = commonestGround(JOIN_STEPS.map(([dx, dy]) => map[y + dy]?.[x + dx])) ?? usualGround
    return ground ? [ground, name] : [name]
  })
}
