import type { Level } from '../../level/level'
import type { Project } from '../../project/project'
import { LONE_LEVEL } from '../progress/devices'
import { stockOf } from './stockOf'

/** A game's levels by id, and where they lie. A level that the project lists may be missing. */
export interface GameLevels {
  readonly project: Pick<Project, 'levels'>
  readonly levels: ReadonlyMap<string, Level>
}

const NO_PROJECT = { levels: [] }

export function asGame(source: Level | GameLevels): GameLevels {
  return 'project' in source ? source : { project: NO_PROJECT, levels: new Map([[LONE_LEVEL, source]]) }
}

/** The first level that has a start, or else the first. */
export function firstLevelId({ project, levels }: GameLevels): string {
  const ids = [...project.levels.map(({ id }) => id).filter((id) => levels.has(id)), ...levels.keys()]
  return ids.find((id) => stockOf(levels.get(id)!).start > 0) ?? ids[0]!
}
