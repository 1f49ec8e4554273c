import { sketchLevel } from '../level/sketchLevel'

const LEGEND = {
  ' ': [],
  '#': ['wall'],
  '.': ['floor'],
  '~': ['water'],
  '/': ['ramp'],
  T: ['floor', 'tree'],
  H: ['floor', 'ladder'],
  o: ['floor', 'coin'],
  '@': ['floor', 'start'],
  '>': ['floor', 'exit'],
}

/** A level drawn in the characters of a text map. */
export function levelFromRows(rows, settings = {}) {
  return sketchLevel(
    { width: rows[0].length, height: rows.length, ...settings },
    (x, y) => LEGEND[rows[y][x]],
  )
}
