import { InputError } from '../../InputError'
import { tileIdOf, type Cell } from '../../level/cell'
import { forEachCell } from '../../level/cellGrid'
import { roleGrid } from '../../level/cellRoles'
import { createLevel, DEFAULT_TOWER_COLORS } from '../../level/createLevel'
import { AUTO_SLOTS } from '../../level/layer'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { sizeProblem } from '../../level/limits'
import { cellsOnLevelGrid } from '../../level/ownGrid'
import { ROLE_BIT } from '../../level/role'
import { tilesetOf } from '../../level/tileRoles'
import type { Tile, Tileset } from '../../level/tileset'
import { isPlainObject, sameJson } from '../../plainValues'
import { cellLosses } from '../characters/cellLosses'
import { characterReader } from '../characters/legend'
import { structureLosses } from '../characters/structureLosses'
import type { Writer } from '../format'
import { keptTowerOf, NEW_TOWER, restoreRaggedRows } from './keptTower'
import { printTower } from './printTower'
import { FORK_TILESET_NAME, TOWER_LEGEND } from './towerLegend'
import { COLOR_KEYS, towerSettings, type TowerFields } from './towerSettings'

const AIR = 0x20

const isForkTile = (tile: Tile | undefined): tile is Tile & { label: string } =>
  tile?.role === 'none' && tile.label?.length === 1 && !TOWER_LEGEND.has(tile.label)

/** One that is just as reading the file would make it, so that nothing is lost with it. */
const isForkTileset = ({ name, tiles, properties }: Tileset): boolean =>
  name === FORK_TILESET_NAME &&
  properties.length === 0 &&
  Object.values(tiles).every(
    (tile) => isForkTile(tile) && sameJson(tile, { role: 'none', label: tile.label, properties: [] }),
  )

function forkCodeOf(level: Level, cell: Cell): number | undefined {
  const tile = tilesetOf(level, cell)?.tiles[tileIdOf(cell)]
  return isForkTile(tile) ? tile.label.charCodeAt(0) : undefined
}

function characterCodes(level: Level, roles: Uint32Array): Uint32Array {
  const characterOf = characterReader(TOWER_LEGEND)
  const codes = roles.map(characterOf)
  if (!level.tilesets.some(({ tiles }) => Object.values(tiles).some(isForkTile))) return codes
  for (const { layer } of layersOfType(level, 'tiles')) {
    forEachCell(cellsOnLevelGrid(level, layer), (cell, x, y) => {
      const i = y * level.width + x
      if (characterOf(roles[i]!) === AIR) codes[i] = forkCodeOf(level, cell) ?? codes[i]!
    })
  }
  return codes
}

/** Only what the designer has changed replaces the file's own spelling. */
function fieldsFor(
  { name, light, towerColors = DEFAULT_TOWER_COLORS }: Level,
  kept: TowerFields | undefined,
): TowerFields {
  const read = towerSettings(kept ?? {})
  const lit = light !== read.light && { light }
  if (!kept) return { name, color: towerColors, ...lit }
  const changed = COLOR_KEYS.filter((key) => towerColors[key].toLowerCase() !== read.towerColors[key])
  const color = isPlainObject(kept.color)
    ? { ...kept.color, ...Object.fromEntries(changed.map((key) => [key, towerColors[key]])) }
    : towerColors
  return { ...kept, ...(name !== read.name && { name }), ...(changed.length > 0 && { color }), ...lit }
}

/** Takes the starts out of `roles`. The game's own is on the ground in column 0. */
function takeStarts({ width, height }: Level, roles: Uint32Array): string[] {
  let elsewhere = -1
  for (let i = 0; i < roles.length; i++) {
    if (!(roles[i]! & ROLE_BIT.start)) continue
    roles[i]! &= ~ROLE_BIT.start
    if (i !== (height - 1) * width && elsewhere < 0) elsewhere = i
  }
  if (elsewhere < 0) return []
  return [
    `the start at ${elsewhere % width}, ${Math.floor(elsewhere / width)} (the game starts at 0, ${height - 1})`,
  ]
}

export const writeTower: Writer = async (level, path, options) => {
  const { width, height, name, towerColors } = level
  const problem = sizeProblem(level, AUTO_SLOTS.length)
  if (problem) throw InputError.inFile(path, `a tower file opens as three layers, and ${problem}`)
  const kept = keptTowerOf(level)
  const roles = roleGrid(level)
  const startLosses = takeStarts(level, roles)
  const codes = characterCodes(level, roles)
  const fullRows = Array.from({ length: height }, (_, y) =>
    String.fromCharCode(...codes.subarray(y * width, (y + 1) * width)),
  )
  const { rows, losses: raggedLosses } = restoreRaggedRows(fullRows, kept?.ragged)
  const tilesets = level.tilesets.filter(isForkTileset)
  const plain = createLevel({
    ...towerSettings({ name, light: level.light }),
    width,
    height,
    towerColors,
    tilesets,
    kept: { tower: true },
  })
  const writesCell = (cell: Cell, x: number, y: number): boolean =>
    forkCodeOf(level, cell) === codes[y * width + x]
  return {
    content: printTower(fieldsFor(level, kept?.fields), rows, (kept ?? NEW_TOWER).layout),
    companions: [],
    losses: [
      ...startLosses,
      ...cellLosses({ level, legend: TOWER_LEGEND, roles, writesCell }),
      ...raggedLosses,
      ...structureLosses(level, plain, options),
    ],
  }
}
