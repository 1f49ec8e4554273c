import { extname } from 'pathe'
import type { ExportOption, Format, FormatId } from './format'
import type { ProjectFormatId } from './projectFormat'

/** Where formats share an extension, the first has it. */
export const FORMATS: readonly Format[] = [
  {
    id: 'belfry',
    title: 'Belfry level',
    extensions: ['belfry'],
    options: ['shadows', 'bakeShadows', 'bundle'],
    loadReader: async () => (await import('./belfry/readBelfry')).readBelfry,
    loadWriter: async () => (await import('./belfry/writeBelfry')).writeBelfry,
  },
  {
    id: 'level',
    title: 'Level JSON',
    extensions: ['json'],
    options: ['shadows', 'bakeShadows', 'bundle'],
    plainImages: true,
    plainTiles: true,
    loadReader: async () => (await import('./levelJson/readLevelJson')).readLevelJson,
    loadWriter: async () => (await import('./levelJson/writeLevelJson')).writeLevelJson,
    loadWorldWriter: async () => (await import('./project/writeWorldJson')).writeWorldJson,
  },
  {
    id: 'tmx',
    title: 'Tiled map (TMX)',
    extensions: ['tmx'],
    plainImages: true,
    plainTiles: true,
    options: ['bakeShadows', 'bundle'],
    loadReader: async () => (await import('./tiled/readMap')).readMap,
    loadWriter: async () => (await import('./tiled/writeMap')).mapWriter('xml'),
  },
  {
    id: 'tmj',
    title: 'Tiled map (JSON)',
    extensions: ['tmj', 'json'],
    plainImages: true,
    plainTiles: true,
    options: ['bakeShadows', 'bundle'],
    loadReader: async () => (await import('./tiled/readMap')).readMap,
    loadWriter: async () => (await import('./tiled/writeMap')).mapWriter('json'),
  },
  {
    id: 'godot',
    title: 'Godot 4 scene',
    extensions: ['tscn'],
    plainImages: true,
    plainTiles: true,
    options: ['bakeShadows', 'bundle'],
    loadWriter: async () => (await import('./godot/writeGodot')).writeGodot,
    loadWorldWriter: async () => (await import('./godot/writeGodotWorld')).writeGodotWorld,
  },
  {
    id: 'lua',
    title: 'Lua table',
    extensions: ['lua'],
    plainImages: true,
    plainTiles: true,
    options: ['bakeShadows', 'bundle'],
    loadWriter: async () => (await import('./lua/writeLua')).writeLua,
    loadWorldWriter: async () => (await import('./lua/writeLua')).writeLuaWorld,
  },
  {
    id: 'tower',
    title: 'Tower JSON',
    extensions: ['json'],
    loadReader: async () => (await import('./tower/readTower')).readTower,
    loadWriter: async () => (await import('./tower/writeTower')).writeTower,
  },
  {
    id: 'txt',
    title: 'Text map',
    extensions: ['txt'],
    loadReader: async () => (await import('./text/readTextMap')).readTextMap,
    loadWriter: async () => (await import('./text/writeTextMap')).writeTextMap,
  },
  {
    id: 'png',
    title: 'PNG picture',
    extensions: ['png'],
    options: ['view', 'shadows', 'scale', 'turn', 'unroll'],
    loadWriter: async () => (await import('./png/writePng')).writePng,
    loadGameWriter: async () => (await import('./png/writeWorldPng')).writeWorldPng,
  },
  {
    id: 'gif',
    title: 'Turning tower',
    extensions: ['gif'],
    options: ['shadows', 'scale', 'turn', 'rows'],
    loadWriter: async () => (await import('./gif/writeGif')).writeGif,
  },
  {
    id: 'html',
    title: 'Playable page',
    extensions: ['html', 'htm'],
    options: ['view', 'shadows'],
    loadWriter: async () => (await import('./html/writeHtml')).writeHtml,
    loadGameWriter: async () => (await import('./html/writeHtml')).writeGameHtml,
  },
]

export function formatById(id: FormatId): Format {
  return FORMATS.find((format) => format.id === id)!
}

export function formatByExtension(path: string): Format | undefined {
  const extension = extname(path).slice(1).toLowerCase()
  return FORMATS.find(({ extensions }) => extensions.includes(extension))
}

export const isTiledFormat = (id: FormatId): boolean => id === 'tmx' || id === 'tmj'

/** Whether an option makes any difference to a format. */
export function takesOption(format: FormatId | ProjectFormatId, option: ExportOption): boolean {
  const ofLevels = FORMATS.find(({ id }) => id === format)
  // Every project format refers to files.
  return ofLevels ? !!ofLevels.options?.includes(option) : option === 'bundle'
}
