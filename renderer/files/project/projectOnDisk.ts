import { basename } from 'pathe'
import { asReadByProject } from '../../../shared/edit/project/fingerprints'
import { isUrl } from '../../../shared/formats/assets/storedPaths'
import type { Source } from '../../../shared/formats/format'
import { readProject } from '../../../shared/formats/project/readProject'
import type { ProjectHost } from '../../../shared/formats/projectFormat'
import { InputError } from '../../../shared/InputError'
import { findEntry, type LevelEntry } from '../../../shared/project/project'
import { bridge } from '../../bridge/bridge'
import type { ProjectOnDisk, ReadLevel } from '../../editor/project/projectDocument'
import { formatHost } from '../worker/formatHost'
import { readQuickly } from '../worker/quickly'

/** Notes in `stamps` the first version that it reads of each file, which is the one that a save may replace. */
export function projectHost(stamps = new Map<string, string>()): ProjectHost {
  return {
    ...formatHost,
    async readFile(path) {
      const { bytes, stamp } = await bridge.readLevel({ path })
      if (!stamps.has(path)) stamps.set(path, stamp)
      return bytes
    },
    listFiles: (path) => bridge.listFiles({ path }),
  }
}

export async function readLevelFile({ file, name }: Pick<LevelEntry, 'file' | 'name'>): Promise<ReadLevel> {
  if (!file) throw new InputError(`The level “${name}” has no file.`)
  if (isUrl(file)) throw InputError.inFile(file, 'Belfry reads levels from files, and never fetches them')
  const { bytes, stamp } = await bridge.readLevel({ path: file })
  const { format, ...opened } = await readQuickly({ path: file, bytes })
  return { ...opened, file: { path: file, format, stamp } }
}

export interface ReadProject extends ProjectOnDisk {
  readonly warnings: readonly string[]
}

export async function projectOnDisk(
  source: Source,
  stamp: string,
  parts = new Map<string, string>(),
  host = projectHost(parts),
): Promise<ReadProject> {
  const { project, format, warnings, readStored } = await readProject(source, host)
  for (const { file } of project.levels) if (file) parts.delete(file)

  async function readLevel(entry: LevelEntry): Promise<ReadLevel> {
    if (entry.file) {
      const read = await readLevelFile(entry)
      return { ...read, level: asReadByProject(read.level, format) }
    }
    const held = findEntry(project, entry.id)
    if (!held) throw new InputError(`${basename(source.path)} no longer holds the level “${entry.name}”.`)
    return { ...(await readStored(held)), file: null }
  }

  return {
    file: { path: source.path, format: format.id, stamp },
    source,
    project,
    parts,
    warnings,
    readLevel,
  }
}

export async function readProjectFromDisk(path: string): Promise<ReadProject> {
  const { bytes, stamp } = await bridge.readLevel({ path })
  return projectOnDisk({ path, bytes }, stamp)
}
