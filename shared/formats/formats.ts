import { extname } from 'pathe'
import type { Format, FormatId } from './format'
import { HTML_FORMATS } from './html/htmlFormats'
import { TILED_FORMATS } from './tiled/tiledFormats'

/** Where formats share an extension, the first has it. */
export const FORMATS: readonly Format[] = [
  {
    id: 'belfry',
    title: 'Belfry level',
    extensions: ['belfry'],
    loadReader: async () => (await import('./belfry/readBelfry')).readBelfry,
    loadWriter: async () => (await import('./belfry/writeBelfry')).writeBelfry,
  },
  {
    id: 'level',
    title: 'Level JSON',
    extensions: ['json'],
    loadReader: async () => (await import('./levelJson/readLevelJson')).readLevelJson,
    loadWriter: async () => (await import('./levelJson/writeLevelJson')).writeLevelJson,
  },
  ...TILED_FORMATS,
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
    loadWriter: async () => (await import('./png/writePng')).writePng,
  },
  ...HTML_FORMATS,
]

export function formatById(id: FormatId): Format {
  return FORMATS.find((format) => format.id === id)!
}

export function formatByExtension(path: string): Format | undefined {
  const extension = extname(path).slice(1).toLowerCase()
  return FORMATS.find(({ extensions }) => extensions.includes(extension))
}
