import { writeProject } from '../../shared/formats/project/writeProject'
import { projectFormatByExtension } from '../../shared/formats/projectFormats'
import { projectHost } from '../cli/openGame'
import { saveFile } from '../files/saveFile'

/** Writes a project and its levels in the format that the extension names. */
export async function exportProjectFiles(game, path) {
  const { parts, ...written } = await writeProject(
    game,
    { path, format: projectFormatByExtension(path).id },
    projectHost(),
  )
  await saveFile({ ...written, expected: 'any', parts: parts.map((part) => ({ ...part, expected: 'any' })) })
}
