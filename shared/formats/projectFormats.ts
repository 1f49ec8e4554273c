import type { ProjectFormat, ProjectFormatId } from './projectFormat'

export const PROJECT_FORMATS: readonly ProjectFormat[] = []

export function projectFormatById(id: ProjectFormatId): ProjectFormat {
  return PROJECT_FORMATS.find((format) => format.id === id)!
}
