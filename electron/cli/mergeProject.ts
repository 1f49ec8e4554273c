import type { Source } from '../../shared/formats/format'
import { readProject, type OpenedGame } from '../../shared/formats/project/readProject'
import { holdsLevels } from '../../shared/formats/projectFormats'
import { asBytes } from '../../shared/formats/writeLevel'
import type { Level } from '../../shared/level/level'
import { LIMITS } from '../../shared/level/limits'
import type { Conflict, Sides } from '../../shared/merge/conflict'
import { mergeGames } from '../../shared/merge/mergeGames'
import type { LevelSource } from '../../shared/project/project'
import { projectHost } from './openGame'

export interface MergedFile {
  readonly content: AsyncIterable<Uint8Array>
  readonly losses: readonly string[]
  readonly conflicts: readonly Conflict[]
}

export const openProjectVersion = (source: Source): Promise<OpenedGame> => readProject(source, projectHost())

/** Git gives an empty base for a file that both sides created. */
export function emptiedProject({ project, readLevel }: LevelSource): LevelSource {
  const template: Level = { ...project.template, objectTypes: [], enums: [], ruleSets: undefined }
  return { project: { ...project, levels: [], stamps: [], template }, readLevel }
}

/** Git merges each of a project's other files by itself, so only the project's own is written. */
export async function mergeProjectFile(
  sides: Sides<LevelSource> & { readonly ours: OpenedGame },
): Promise<MergedFile> {
  const { format, source } = sides.ours
  const { conflicts, ...game } = await mergeGames(sides, { withLevels: holdsLevels(format) })
  const write = await format.loadWriter()
  const { content, losses } = await write({ ...game, original: source }, source.path, projectHost())
  return { content: asBytes(content, source.path, LIMITS.fileBytes), losses, conflicts }
}
