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

function isGround(name: MaterialName | undefined): name is MaterialName {
  return name !== undefined && (ROLE_BIT[MATERIALS[name].role] & GROUND_BITS) !== 0
}

function isDryGround(name: MaterialName | undefined): boolean {
  return isGround(name) && name !== 'water' && name !== 'bridge'
}

/** A level from rows of `LEGEND`. Walls and things stand on the last dry ground to their left, else the next. */
export function levelFromMap(rows: readonly string[], settings: Partial<Omit<Level, 'layers'>>): Level {
  const map = rows.map((row) => Array.from(row, (char) => LEGEND[char]))
  return sketchLevel({ width: rows[0]!.length, height: rows.length, ...settings }, (x, y) => {
    const row = map[y]!
    const name = row[x]
    if (!name) return []
    if (isGround(name)) return [name]
    const ground = row.slice(0, x).findLast(isDryGround) ?? row.find(isDryGround)
    return ground ? [ground, name] : [name]
  })
}
