import type { ProjectFormat, ProjectFormatId } from './projectFormat'

export const PROJECT_FORMATS: readonly ProjectFormat[] = [
  {
    id: 'world',
    title: 'Tiled world',
    extension: 'world',
    recognises: (word) =>
      word('type') === 'world' ||
      (word('format') === undefined && (word('maps') !== undefined || word('patterns') !== undefined)),
    levelFormats: ['tmx', 'tmj'],
    namesLevelsByFile: true,
    loadReader: async () => (await import('./world/readWorld')).readWorld,
    loadWriter: async () => (await import('./world/writeWorld')).writeWorld,
  },
]

export function projectFormatById(id: ProjectFormatId): ProjectFormat {
  return PROJECT_FORMATS.find((format) => format.id === id)!
}
