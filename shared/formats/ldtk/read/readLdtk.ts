import type { ProjectReader } from '../../projectFormat'
import { LdtkProject } from './LdtkProject'

export const readLdtk: ProjectReader = async (source, host) => {
  const opened = await LdtkProject.open(source, host)
  return {
    project: opened.project,
    warnings: [...opened.warnings],
    readLevel: ({ id }) => opened.readLevel(id),
  }
}
