import type { Format, Reader } from '../format'

const loadReader = async (): Promise<Reader> => (await import('./readMap')).readMap

export const TILED_FORMATS: readonly Format[] = [
  {
    id: 'tmx',
    title: 'Tiled map (TMX)',
    extensions: ['tmx'],
    loadReader,
    loadWriter: async () => (await import('./writeMap')).mapWriter('xml'),
  },
  {
    id: 'tmj',
    title: 'Tiled map (JSON)',
    extensions: ['tmj'],
    loadReader,
    loadWriter: async () => (await import('./writeMap')).mapWriter('json'),
  },
]
