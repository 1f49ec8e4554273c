import { existsSync } from 'node:fs'
import { changeEntries } from '../../shared/edit/project/entries'
import { withFingerprints } from '../../shared/edit/project/fingerprints'
import { followProject, keysFromProject } from '../../shared/edit/project/followProject'
import { absoluteToStored } from '../../shared/formats/assets/storedPaths'
import type { Companion, FormatId, Source } from '../../shared/formats/format'
import { formatById } from '../../shared/formats/formats'
import { listOf } from '../../shared/formats/phrases'
import { pathsFor, usualLevelFolder } from '../../shared/formats/project/levelFiles'
import { readProject } from '../../shared/formats/project/readProject'
import type { GameToWrite } from '../../shared/formats/project/writeProject'
import type { ProjectFormat, ProjectHost } from '../../shared/formats/projectFormat'
import { holdsLevels } from '../../shared/formats/projectFormats'
import { asBytes, writeLevel } from '../../shared/formats/writeLevel'
import { InputError } from '../../shared/InputError'
import { collectBytes } from '../../shared/joinBytes'
import type { Level } from '../../shared/level/level'
import { LIMITS } from '../../shared/level/limits'
import { outsideEditsOf } from '../../shared/merge/outsideEdits'
import { measuresOf, withMeasures } from '../../shared/project/createProject'
import type { LevelEntry, LevelSource, Project, WholeProject } from '../../shared/project/project'
import { projectHost } from '../cli/openGame'
import { countTiles } from '../cli/openInput'
import { printNote } from '../cli/terminal'
import { keepVersion } from '../cli/writeExport'
import { saveFile } from '../files/saveFile'
import { stampOf } from '../files/stamp'
import { changedOnDisk, refuseLosses } from './output'
import type { TypeRenames } from './TypeRenames'

/** The files of a project that a script opened, as it last read or wrote them. */
export class ProjectFiles {
  #source: Source
  #format!: ProjectFormat
  readonly #stamps = new Map<string, string>()
  readonly #levelFormats = new Map<string, FormatId | undefined>()
  /** By level id, the definitions that saving that level would drop. */
  readonly #editedAlone = new Map<string, readonly string[]>()
  readonly #host: ProjectHost

  private constructor(source: Source) {
    this.#source = source
    this.#stamps.set(source.path, stampOf(source.bytes))
    const host = projectHost()
    this.#host = {
      ...host,
      readFile: async (path) => {
        const bytes = await host.readFile(path)
        if (!this.#stamps.has(path)) this.#stamps.set(path, stampOf(bytes))
        return bytes
      },
    }
  }

  static async open(source: Source): Promise<[WholeProject, ProjectFiles]> {
    const files = new ProjectFiles(source)
    const { project, format, readStored, ...read } = await readProject(source, files.#host)
    files.#format = format
    const [levels, warnings] = [new Map<string, Level>(), new Set(read.warnings)]
    for (const entry of project.levels) {
      const stored = await readStored(entry)
      const level = await countTiles(stored, entry.file ?? source.path)
      const edits = outsideEditsOf(level, project.template, format)
      if (edits) files.#editedAlone.set(entry.id, edits.names)
      for (const warning of stored.warnings) warnings.add(warning)
      files.#levelFormats.set(entry.id, stored.format)
      levels.set(entry.id, followProject(level, project.template, entry.name, format))
    }
    for (const warning of warnings) printNote(`Warning: ${warning}`)
    const measured = changeEntries(project, (entry) =>
      entry.file ? withMeasures(entry, measuresOf(levels.get(entry.id)!)) : entry,
    )
    return [{ project: measured, levels }, files]
  }

  get format(): ProjectFormat {
    return this.#format
  }

  get path(): string {
    return this.#source.path
  }

  get paths(): Iterable<string> {
    return this.#stamps.keys()
  }

  originWith(changed: ReadonlySet<string>): GameToWrite['origin'] {
    return { source: this.#source, format: this.#format.id, changed }
  }

  /** The id and the file of a level that is to join the project. */
  placeFor(project: Project, name: string): Pick<LevelEntry, 'id' | 'file'> {
    const id = crypto.randomUUID()
    if (holdsLevels(this.#format)) return { id }
    const [extension] = formatById(this.#format.levelFormats[0]!).extensions
    const paths = pathsFor(name, usualLevelFolder(project, this.path), extension!)
    const taken = new Set(project.levels.map(({ file }) => file?.toLowerCase()))
    let file = paths.next().value
    while (taken.has(file.toLowerCase()) || existsSync(file)) file = paths.next().value
    return { id: this.#format.namesLevelsByFile ? absoluteToStored(file, this.path) : id, file }
  }

  async #writeLevel({ project, readLevel }: LevelSource, id: string, path: string) {
    const edits = this.#editedAlone.get(id)
    if (edits)
      throw InputError.inFile(
        path,
        `it has changes to ${listOf(edits)} that were made without the project. Open the project in Belfry to choose`,
      )
    const [level, format] = [await readLevel(id), this.#levelFormats.get(id) ?? this.#format.levelFormats[0]!]
    const request = { path, format, fromProject: keysFromProject(level, project.template) }
    const written = await writeLevel(withFingerprints(level, format, this.#format), request, this.#host)
    refuseLosses(path, written.losses)
    return { part: { path, bytes: await collectBytes(written.content) }, companions: written.companions }
  }

  /** All of it or, if any file has changed on disk, nothing. */
  async save(game: LevelSource, changed: ReadonlySet<string>, renames: TypeRenames): Promise<void> {
    const { path } = this
    const parts: Companion[] = []
    const { tilesets, companions, onSaved } = await renames.prepare()
    for (const { id, file } of game.project.levels) {
      if (!file || !changed.has(id)) continue
      const written = await this.#writeLevel(game, id, file)
      parts.push(written.part)
      companions.push(...written.companions)
    }
    const write = await this.#format.loadWriter()
    const main = await write({ ...game, original: this.#source, changed }, path, this.#host)
    refuseLosses(path, main.losses)
    parts.push(...main.parts)
    const bytes = await collectBytes(asBytes(main.content, path, LIMITS.fileBytes))
    const result = await saveFile({
      path,
      content: [bytes],
      expected: this.#stamps.get(path)!,
      companions: [...new Map([...companions, ...main.companions].map((each) => [each.path, each])).values()],
      tilesets,
      parts: parts.map((part) => ({ ...part, expected: this.#stamps.get(part.path) ?? null })),
      removed: main.removed?.map((file) => ({ path: file, expected: this.#stamps.get(file)! })),
      keepReplaced: keepVersion,
    })
    if (!result.saved) throw changedOnDisk(result.changedParts?.[0]?.path ?? result.changedTileset ?? path)
    onSaved()
    this.#source = { path, bytes }
    for (const file of [this.#source, ...parts]) this.#stamps.set(file.path, stampOf(file.bytes))
  }
}
