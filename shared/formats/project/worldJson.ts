import { linksLeaving } from '../../project/links'
import type { LevelSource, WorldLayout } from '../../project/project'
import { seamsOf, type Side } from '../../project/seams'
import { absoluteToStored } from '../assets/storedPaths'
import { printJson } from '../document/printJson'
import type { WrittenProject } from '../projectFormat'

/** The file that lists a project's levels for a game. Places and sizes are in pixels. */
export interface WorldJson {
  format: 'belfry-world'
  version: 1
  name: string
  worlds: { id: string; name: string; layout: WorldLayout; grid: { width: number; height: number } }[]
  levels: WorldLevelJson[]
}

export interface WorldLevelJson {
  id: string
  name: string
  /** Its level JSON, relative to this file. */
  file: string
  /** Its world's id. */
  world: string
  x: number
  y: number
  width: number
  height: number
  /** Its floor: higher is above. */
  depth: number
  /** The levels that it touches, each along one `side` of it, from `start` to `end` in the world. */
  neighbours: { level: string; side: Side; start: number; end: number }[]
  /** Its objects' references to objects of other levels. */
  links: { object: number; property: string; toLevel: string; toObject: number }[]
}

/** Every entry has its `file` by now. */
export async function writeWorldJson(
  { project, readLevel }: LevelSource,
  path: string,
): Promise<WrittenProject> {
  const levels: WorldLevelJson[] = []
  for (const { id, name, file, world, x, y, width, height, depth } of project.levels) {
    const neighbours = seamsOf(project, id).map(({ to, side, start, end }) => ({
      level: to.id,
      side,
      start,
      end,
    }))
    const links = linksLeaving(await readLevel(id), id).map(({ from, property, to }) => ({
      object: from.id,
      property,
      toLevel: to.level,
      toObject: to.object,
    }))
    levels.push({
      id,
      name,
      file: absoluteToStored(file!, path),
      world,
      x,
      y,
      width,
      height,
      depth,
      neighbours,
      links,
    })
  }
  const worlds = project.worlds.map(({ id, name, layout, grid }) => ({ id, name, layout, grid }))
  const document: WorldJson = { format: 'belfry-world', version: 1, name: project.name, worlds, levels }
  return { content: printJson(document, path), companions: [], parts: [], losses: [] }
}
