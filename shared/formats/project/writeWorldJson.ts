import { linksLeaving } from '../../project/links'
import type { LevelSource } from '../../project/project'
import { seamsOf } from '../../project/seams'
import { absoluteToStored } from '../assets/storedPaths'
import { printJson } from '../document/printJson'
import type { WorldWriter } from '../format'
import type { WorldJson, WorldLevelJson } from './worldJson'

export async function describeWorld({ project, readLevel }: LevelSource, path: string): Promise<WorldJson> {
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
  return { format: 'belfry-world', version: 1, name: project.name, worlds, levels }
}

export const writeWorldJson: WorldWriter = async (game, path) => ({
  content: printJson(await describeWorld(game, path), path),
  companions: [],
  losses: [],
})
