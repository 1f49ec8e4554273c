import * as z from 'zod/mini'
import { emptyTileset } from '../../edit/tilesets/addTileset'
import { InputError } from '../../InputError'
import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import { makeCell } from '../../level/cell'
import { GridWriter } from '../../level/GridWriter'
import { AUTO_SLOTS } from '../../level/layer'
import { layersOfType, withCells } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { sizeProblem } from '../../level/limits'
import type { Json } from '../../level/property'
import { sketchLevel } from '../../level/sketchLevel'
import type { Tile } from '../../level/tileset'
import { decodeText } from '../bytes/decodeText'
import { materialTable } from '../characters/legend'
import type { Reader } from '../format'
import { parseJson } from '../json/parseJson'
import { parseWith } from '../json/parseWith'
import { layoutOf, type KeptTower } from './keptTower'
import { FORK_TILESET_NAME, TOWER_LEGEND } from './towerLegend'
import { COLOR_KEYS, hexColor, towerSettings, type TowerFields } from './towerSettings'

const FORK_SLOT = BUILT_IN_SLOT + 1
const FORK_CHARACTER = new RegExp(`[^${[...TOWER_LEGEND.keys()].join('')}]`, 'g')

function withForkCharacters(level: Level, rows: readonly string[]): Level {
  const things = layersOfType(level, 'tiles').at(-1)!.layer
  const writer = new GridWriter(things.cells)
  const tiles: Record<number, Tile> = {}
  rows.forEach((row, y) => {
    for (const { 0: label, index: x } of row.slice(0, level.width).matchAll(FORK_CHARACTER)) {
      tiles[label.charCodeAt(0)] ??= { role: 'none', label, properties: [] }
      writer.set(x, y, makeCell(FORK_SLOT, label.charCodeAt(0)))
    }
  })
  if (Object.keys(tiles).length === 0) return level
  const { tileWidth, tileHeight } = level
  const tileset = { ...emptyTileset(FORK_TILESET_NAME), slot: FORK_SLOT, tileWidth, tileHeight, tiles }
  return withCells({ ...level, tilesets: [...level.tilesets, tileset] }, things.id, writer.finish())
}

function warningsOf({ color }: TowerFields, rows: readonly string[], width: number): string[] {
  const unread = COLOR_KEYS.filter((key) => {
    const value = (color as TowerFields | null | undefined)?.[key]
    return value !== undefined && !hexColor(value)
  })
  const crashing = rows.findIndex((row) => /[4-9]/.test(row.slice(0, width)))
  return [
    ...unread.map((key) => `color.${key} isn't #rrggbb, so Belfry shows its own colour. The file's is kept.`),
    ...(crashing < 0 ? [] : [`Row ${crashing} holds a digit from 4 to 9, which crashes the original game.`]),
  ]
}

export const readTower: Reader = async (source) => {
  const { path } = source
  const json = await parseJson(source)
  const { map: rows } = parseWith(z.object({ map: z.array(z.string()) }), json, path)
  const { map: _, ...fields } = json as TowerFields
  if (rows.length === 0) throw InputError.inFile(path, 'there are no rows', 'map')
  const size = { width: rows.at(-1)!.length, height: rows.length }
  if (size.width === 0) {
    throw InputError.inFile(
      path,
      "the bottom row sets the tower's width, but it is empty",
      `map[${size.height - 1}]`,
    )
  }
  const problem = sizeProblem(size, AUTO_SLOTS.length)
  if (problem) throw InputError.inFile(path, problem)

  const ragged = rows.flatMap((text, y) => (text.length === size.width ? [] : [{ y, text }]))
  const tower: KeptTower = {
    fields,
    layout: layoutOf(decodeText(source)),
    ...(ragged.length > 0 && { ragged: { ...size, rows: ragged } }),
  }
  const materials = materialTable(TOWER_LEGEND)
  const air = TOWER_LEGEND.get(' ')!
  const level = sketchLevel({ ...size, ...towerSettings(fields), kept: { tower: tower as Json } }, (x, y) =>
    x < rows[y]!.length ? (materials[rows[y]!.charCodeAt(x)] ?? air) : air,
  )
  return { level: withForkCharacters(level, rows), warnings: warningsOf(fields, rows, size.width) }
}
