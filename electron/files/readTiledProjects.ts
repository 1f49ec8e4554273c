import { readdir } from 'node:fs/promises'
import { dirname, join } from 'pathe'
import type { ProjectClasses } from '../../shared/formats/tiled/projectClasses'
import { readFileBytes } from './readFileBytes'

async function projectsIn(folder: string): Promise<ProjectClasses[]> {
  const names = await readdir(folder).catch(() => [])
  const projects: ProjectClasses[] = []
  for (const name of names.filter((each) => /\.tiled-project$/i.test(each)).toSorted()) {
    const path = join(folder, name)
    const bytes = await readFileBytes(path).catch(() => null)
    if (!bytes) continue
    const { projectClasses } = await import('../../shared/formats/tiled/projectClasses')
    projects.push(await projectClasses(path, bytes))
  }
  return projects
}

/** The Tiled projects in the nearest folder above `path` that has any. A map doesn't name its project. */
export async function readTiledProjects(path: string): Promise<ProjectClasses[]> {
  const folder = dirname(path)
  if (folder === path) return []
  const projects = await projectsIn(folder)
  return projects.length > 0 ? projects : readTiledProjects(folder)
}
