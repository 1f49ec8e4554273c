import type { FormatHost, Opened, Source } from '../../shared/formats/format'
import { readLevel, type OpenedLevel } from '../../shared/formats/readLevel'
import { InputError } from '../../shared/InputError'
import { finishJob } from '../../shared/job'
import type { Layer } from '../../shared/level/layer'
import { allLayers, mapLayers } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'
import { absolutePath } from '../files/absolutePath'
import { readFileBytes } from '../files/readFileBytes'
import { nodeHost } from './nodeHost'
import { printNote } from './terminal'

export const wallsArg = {
  type: 'string',
  valueHint: 'LAYER',
  description: 'Give the named layer the wall role',
} as const

export const keepArtArg = {
  type: 'boolean',
  description: "Where a Tiled map's sheet has got other columns, keep its tiles on their art",
} as const

export const levelArg = {
  type: 'string',
  valueHint: 'NAME',
  description: "One of a project's levels. By default, all are meant",
} as const

export interface InputOptions {
  readonly level?: string
  readonly rerunRules?: boolean
  readonly walls?: string
  readonly keepArt?: boolean
}

const canHoldWalls = ({ type }: Layer): boolean => type === 'tiles' || type === 'group'

export function hasWallLayer(level: Level, name: string): boolean {
  return allLayers(level).some(({ layer }) => layer.name === name && canHoldWalls(layer))
}

function withWallLayer(level: Level, name: string, path: string): Level {
  const isNamed = (layer: Layer): boolean => layer.name === name && canHoldWalls(layer)
  const layers = allLayers(level).map(({ layer }) => layer)
  if (!hasWallLayer(level, name)) {
    const names = layers.filter(canHoldWalls).map((layer) => JSON.stringify(layer.name))
    const choices = names.length > 0 ? `its tile layers are ${names.join(', ')}` : 'it has none'
    throw InputError.inFile(path, `no tile layer is named ${JSON.stringify(name)}; ${choices}`, '--walls')
  }
  return {
    ...level,
    layers: mapLayers(level.layers, (layer) => (isNamed(layer) ? { ...layer, role: 'wall' } : layer)),
  }
}

export async function countTiles(opened: Opened, path: string, keepArt = false): Promise<Level> {
  if (Object.keys(opened.formerSheets ?? {}).length === 0) return opened.level
  const { describeGrownSheets, keepTilesOnArt } = await import('../../shared/formats/tiled/grownSheets')
  if (keepArt) return keepTilesOnArt(opened)
  for (const change of describeGrownSheets(opened))
    printNote(
      `Warning: ${path}: ${change}. Tiles are counted by the image, as Tiled does; --keep-art keeps them on their art.`,
    )
  return opened.level
}

/** What the options do to a level once it has been read. */
export async function withOptions(
  read: Level,
  { walls, rerunRules }: InputOptions,
  path: string,
): Promise<Level> {
  const level = walls === undefined ? read : withWallLayer(read, walls, path)
  if (!rerunRules) return level
  return finishJob((await import('../../shared/edit/rules/followRules')).rerunRules(level))
}

/** The file that a command was given. Ask `isProject` whether it is for `openInput` or `openGame`. */
export async function readInput(argument: string): Promise<Source> {
  const path = absolutePath(argument)
  return { path, bytes: await readFileBytes(path) }
}

/** Opens the level that a command was given, and prints its warnings on stderr. */
export async function openInput(
  input: string | Source,
  options: InputOptions,
  host: FormatHost = nodeHost,
): Promise<OpenedLevel & { path: string }> {
  const source = typeof input === 'string' ? await readInput(input) : input
  const { path } = source
  const opened = await readLevel(source, host)
  if (options.level !== undefined)
    throw InputError.inFile(path, 'this is one level, not a project', '--level')
  for (const warning of opened.warnings) printNote(`Warning: ${warning}`)
  return {
    ...opened,
    path,
    level: await withOptions(await countTiles(opened, path, options.keepArt), options, path),
  }
}
