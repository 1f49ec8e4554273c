import { readdir } from 'node:fs/promises'
import { dirname, join } from 'pathe'
import type { Source } from '../../shared/formats/format'
import { readFileBytes } from './readFileBytes'

async function projectsIn(folder: string): Promise<Source[]> {
  const names = await readdir(folder).catch(() => [])
  const projects: Source[] = []
  for (const name of names.filter((each) => /\.tiled-project$/i.test(each)).toSorted()) {
    const path = join(folder, name)
    const bytes = await readFileBytes(path).catch(() => null)
    if (bytes) projects.push({ path, bytes })
  }
  return projects
}

/** The Tiled projects in the nearest folder above `path` that has any. A map doesn't name its project. */
export async function readTiledProjects(path: string): Promise<Source[]> {
  const folder = dirname(path)
  if (folder === path) return []
  const projects = await projectsIn(folder)
  return projects.length > 0 ? projects : readTiledProjects(folder)
}
