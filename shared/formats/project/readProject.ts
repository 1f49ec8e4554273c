import { asReadByProject } from '../../edit/project/fingerprints'
import { followProject } from '../../edit/project/followProject'
import { InputError } from '../../InputError'
import { findEntry, type LevelEntry, type LevelSource } from '../../project/project'
import { projectFormatOf } from '../detectFormat'
import type { FormatId, Opened, Source } from '../format'
import { withLineNumbers } from '../json/KeyError'
import { parseJson } from '../json/parseJson'
import { levelProblem } from '../levelProblem'
import type { ProjectFormat, ProjectHost } from '../projectFormat'
import { projectFormatByExtension } from '../projectFormats'
import { readLevel, refuseConflictMarkers } from '../readLevel'

/** A level as its file has it, before it follows the project. One that the project's file holds has no format. */
interface StoredLevel extends Opened {
  readonly format?: FormatId
}

/** `readLevel` gives each level with what the project shares. */
export interface OpenedGame extends LevelSource {
  readonly format: ProjectFormat
  readonly source: Source
  readonly warnings: readonly string[]
  readStored(this: void, entry: LevelEntry): Promise<StoredLevel>
}

async function formatOf(source: Source): Promise<ProjectFormat> {
  const format = projectFormatOf(source)
  if (format) return format
  if (source.bytes.length === 0) throw InputError.inFile(source.path, 'the file is empty')
  await parseJson(source)
  const named = projectFormatByExtension(source.path)
  throw InputError.inFile(
    source.path,
    named ? `its name says ${named.title}, but it doesn't hold one` : "this isn't a project",
  )
}

/** Opens a project in any format, and none of its levels. */
export async function readProject(source: Source, host: ProjectHost): Promise<OpenedGame> {
  try {
    const format = await formatOf(source)
    const read = await format.loadReader()
    const { project, warnings, readLevel: readHeld } = await withLineNumbers(source, () => read(source, host))

    async function readStored(entry: LevelEntry): Promise<StoredLevel> {
      if (entry.file) {
        const stored = await readLevel({ path: entry.file, bytes: await host.readFile(entry.file) }, host)
        return { ...stored, level: asReadByProject(stored.level, format) }
      }
      const opened = await withLineNumbers(source, () => readHeld!(entry))
      const problem = levelProblem(opened.level)
      if (problem) throw InputError.inFile(source.path, problem, `level “${entry.name}”`)
      return opened
    }

    async function readFollowing(id: string): ReturnType<OpenedGame['readLevel']> {
      const entry = findEntry(project, id)
      if (!entry) throw InputError.inFile(source.path, `it has no level with the id ${JSON.stringify(id)}`)
      return followProject((await readStored(entry)).level, project.template, entry.name, format)
    }

    return { project, format, source, warnings, readStored, readLevel: readFollowing }
  } catch (error) {
    if (error instanceof InputError) refuseConflictMarkers(source)
    throw error
  }
}
