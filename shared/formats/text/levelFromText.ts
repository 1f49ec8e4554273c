import type { Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import { sketchLevel } from '../../level/sketchLevel'
import { withLinkedThings } from '../../level/withLinkedThings'
import { materialTable } from '../characters/legend'
import { TELEPORT_DIGITS, TEXT_LEGEND } from './textLegend'

/** Where each digit is, in reading order. */
export function digitPlaces(rows: readonly string[]): Map<string, Point[]> {
  const places = new Map<string, Point[]>()
  const digits = new RegExp(`[${TELEPORT_DIGITS}]`, 'g')
  rows.forEach((row, y) => {
    for (const { 0: digit, index: x } of row.matchAll(digits))
      if (!places.get(digit)?.push({ x, y })) places.set(digit, [{ x, y }])
  })
  return places
}

/** Gives a level a pair of teleports for each digit, named after it. A lone digit leads nowhere. */
export function withTeleports(level: Level, places: ReadonlyMap<string, readonly Point[]>): Level {
  const teleports = [...places]
    .sort(([a], [b]) => a.localeCompare(b))
    .flatMap(([name, cells]) => cells.map((cell) => ({ ...cell, name })))
  return withLinkedThings(
    level,
    teleports.map((teleport) => ({
      ...teleport,
      material: 'teleport',
      links: teleports.flatMap((other, i) => (other !== teleport && other.name === teleport.name ? i : [])),
    })),
  )
}

/** The level that rows of a text map's characters stand for. */
export function levelFromText(rows: readonly string[], settings: Partial<Omit<Level, 'layers'>> = {}): Level {
  const size = { width: rows.reduce((widest, row) => Math.max(widest, row.length), 0), height: rows.length }
  const materials = materialTable(TEXT_LEGEND)
  const level = sketchLevel({ ...size, ...settings }, (x, y) =>
    x < rows[y]!.length ? materials[rows[y]!.charCodeAt(x)]! : [],
  )
  return withTeleports(level, digitPlaces(rows))
}
