import type { FormatHost } from '../../shared/formats/format'
import { readLevel, type OpenedLevel } from '../../shared/formats/readLevel'
import { InputError } from '../../shared/InputError'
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

export interface InputOptions {
  readonly walls?: string
  readonly keepArt?: boolean
}

const canHoldWalls = ({ type }: Layer): boolean => type === 'tiles' || type === 'group'

function withWallLayer(level: Level, name: string, path: string): Level {
  const isNamed = (layer: Layer): boolean => layer.name === name && canHoldWalls(layer)
  const layers = allLayers(level).map(({ layer }) => layer)
  if (!layers.some(isNamed)) {
    const names = layers.filter(canHoldWalls).map((layer) => JSON.stringify(layer.name))
    const choices = names.length > 0 ? `its tile layers are ${names.join(', ')}` : 'it has none'
    throw InputError.inFile(path, `no tile layer is named ${JSON.stringify(name)}; ${choices}`, '--walls')
  }
  return {
    ...level,
    layers: mapLayers(level.layers, (layer) => (isNamed(layer) ? { ...layer, role: 'wall' } : layer)),
  }
}

async function countTiles(opened: OpenedLevel, path: string, keepArt = false): Promise<Level> {
  if (Object.keys(opened.formerSheets ?? {}).length === 0) return opened.level
  const { describeGrownSheets, keepTilesOnArt } = await import('../../shared/formats/tiled/grownSheets')
  if (keepArt) return keepTilesOnArt(opened)
  for (const change of describeGrownSheets(opened))
    printNote(
      `Warning: ${path}: ${change}. Tiles are counted by the image, as Tiled does; --keep-art keeps them on their art.`,
    )
  return opened.level
}

/** Opens the level that a command was given, and prints its warnings on stderr. */
export async function openInput(
  argument: string,
  { walls, keepArt }: InputOptions,
  host: FormatHost = nodeHost,
): Promise<OpenedLevel & { path: string }> {
  const path = absolutePath(argument)
  const opened = await readLevel({ path, bytes: await readFileBytes(path) }, host)
  for (const warning of opened.warnings) printNote(`Warning: ${warning}`)
  const level = await countTiles(opened, path, keepArt)
  return { ...opened, path, level: walls === undefined ? level : withWallLayer(level, walls, path) }
}
