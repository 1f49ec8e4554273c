import { basename, dirname, join } from 'pathe'
import { listOf } from '../../shared/formats/phrases'
import { projectFormatByExtension } from '../../shared/formats/projectFormats'
import type { Level } from '../../shared/level/level'
import type { Sides } from '../../shared/merge/conflict'
import { renumberedObjects } from '../../shared/merge/renumberedObjects'
import { listFiles } from '../files/listFiles'
import { readFileBytes } from '../files/readFileBytes'

/** The nearest project, in the level's folder or above, that has the file's name in it. */
async function projectNaming(path: string, folder = dirname(path)): Promise<string | undefined> {
  for (const name of (await listFiles(folder).catch(() => [])).filter(projectFormatByExtension)) {
    const bytes = await readFileBytes(join(folder, name)).catch(() => null)
    if (bytes && new TextDecoder().decode(bytes).includes(basename(path))) return name
  }
  return dirname(folder) === folder ? undefined : projectNaming(path, dirname(folder))
}

/** A merge gives new ids to their objects where ours took the same. Links from other files can't follow. */
export async function renumberedTargets(sides: Sides<Level>, path: string): Promise<string | undefined> {
  const moved = renumberedObjects(sides, 'theirs')
  const project = moved.length > 0 && (await projectNaming(path))
  if (!project) return undefined
  return `their ${listOf(moved)} got new ids, since ours took the same. If another level of ${project} links to one, set that link again`
}
