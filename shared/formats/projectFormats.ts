import { extname } from 'pathe'
import type { ProjectFormat, ProjectFormatId } from './projectFormat'
import { withoutRoom } from './tiled/withoutRoom'

export const PROJECT_FORMATS: readonly ProjectFormat[] = [
  {
    id: 'project',
    title: 'Belfry project',
    extension: 'belfry-project',
    recognises: (word) => word('format') === 'belfry-project',
    levelFormats: ['belfry', 'level', 'tmx', 'tmj', 'tower', 'txt'],
    fitLevel: withoutRoom,
    loadReader: async () => (await import('./project/projectFile')).readProjectFile,
    loadWriter: async () => (await import('./project/projectFile')).writeProjectFile,
  },
  {
    id: 'world',
    title: 'Tiled world',
    extension: 'world',
    recognises: (word) =>
      word('type') === 'world' ||
      (word('format') === undefined && (word('maps') !== undefined || word('patterns') !== undefined)),
    levelFormats: ['tmx', 'tmj'],
    namesLevelsByFile: true,
    sharesOnlyTypes: true,
    fitLevel: withoutRoom,
    loadReader: async () => (await import('./world/readWorld')).readWorld,
    loadWriter: async () => (await import('./world/writeWorld')).writeWorld,
  },
  {
    id: 'ldtk',
    title: 'LDtk project',
    extension: 'ldtk',
    recognises: (word) => word('jsonVersion') !== undefined || word('layerInstances') !== undefined,
    levelFormats: [],
    nameGap: '_',
    loadReader: async () => (await import('./ldtk/read/readLdtk')).readLdtk,
    loadWriter: async () => (await import('./ldtk/write/writeLdtk')).writeLdtk,
  },
]

export function projectFormatById(id: ProjectFormatId): ProjectFormat {
  return PROJECT_FORMATS.find((format) => format.id === id)!
}

export function projectFormatByExtension(path: string): ProjectFormat | undefined {
  return PROJECT_FORMATS.find(({ extension }) => extname(path).toLowerCase() === `.${extension}`)
}

export const isProjectFormat = (id: string): id is ProjectFormatId =>
  PROJECT_FORMATS.some((format) => format.id === id)

export const holdsLevels = ({ levelFormats }: ProjectFormat): boolean => levelFormats.length === 0
