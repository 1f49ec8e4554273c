import { followProject } from '../../../shared/edit/project/followProject'
import type { Source } from '../../../shared/formats/format'
import { readProjectFile } from '../../../shared/formats/project/projectFile'
import { withoutRoom } from '../../../shared/formats/tiled/withoutRoom'
import type { GameFiles } from './GameFiles'
import type { Listing } from './listing'

export async function listProject(source: Source, files: GameFiles): Promise<Listing> {
  const { project, warnings } = await readProjectFile(source, files.host)
  return {
    entries: project.levels,
    warnings,
    adopt: (level, { name }) => followProject(level, project.template, name, { fitLevel: withoutRoom }),
  }
}
