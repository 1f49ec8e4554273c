import { levelInProject } from '../../edit/seams/levelInProject'
import type { Level } from '../../level/level'
import type { GameWriter } from '../format'
import { writeGamePage } from './writeHtml'

export const writeProjectPage: GameWriter = async (game, path, options, host) => {
  const { project } = game
  const levels = new Map<string, Level>()
  for (const { id } of project.levels) levels.set(id, await levelInProject(game, id))
  const written = await writeGamePage({ project, levels }, project.name, path, options, host)
  // A stranger's project can name any level on this machine, as a level can any picture.
  const files = project.levels.flatMap(({ file }) => file ?? [])
  return { ...written, publishedArt: [...(written.publishedArt ?? []), ...files] }
}
