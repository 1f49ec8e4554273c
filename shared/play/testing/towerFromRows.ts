import { sketchLevel } from '../../level/sketchLevel'

const LEGEND = {
  X: ['wall'],
  H: ['ladder'],
  o: ['coin'],
  '@': ['start'],
  '>': ['exit'],
  0: ['block'],
  1: ['fly'],
  2: ['slime'],
  3: ['snail'],
}

/** A platform level drawn in the tower game's characters, with `@` for a start and `>` for an exit. */
export function towerFromRows(rows, settings = {}) {
  return sketchLevel(
    { width: rows.at(-1).length, height: rows.length, mode: 'platform', wrap: true, ...settings },
    (x, y) => LEGEND[rows[y][x]] ?? [],
  )
}
