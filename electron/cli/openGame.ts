import { changeEntries } from '../../shared/edit/project/entries'
import { followProject } from '../../shared/edit/project/followProject'
import { referencedFiles } from '../../shared/formats/assets/referencedFiles'
import { isUrl } from '../../shared/formats/assets/storedPaths'
import type { FormatHost, Source } from '../../shared/formats/format'
import { listOf } from '../../shared/formats/phrases'
import { readProject } from '../../shared/formats/project/readProject'
import type { GameToWrite } from '../../shared/formats/project/writeProject'
import type { ProjectHost } from '../../shared/formats/projectFormat'
import { InputError } from '../../shared/InputError'
import type { Level } from '../../shared/level/level'
import { outsideEditsOf } from '../../shared/merge/outsideEdits'
import { measuresOf, withMeasures, type Measures } from '../../shared/project/createProject'
import { entriesNear } from '../../shared/project/entriesNear'
import { findEntry, type LevelEntry, type LevelSource, type Project } from '../../shared/project/project'
import { listFiles } from '../files/listFiles'
import { isSafeToLookAt } from '../files/networkHosts'
import { readFileBytes } from '../files/readFileBytes'
import { nodeHost } from './nodeHost'
import { countTiles, hasWallLayer, withOptions, type InputOptions } from './openInput'
import { printNote } from './terminal'

/** Adds to `read` each file that it is asked for, even one that is missing. */
export function projectHost(host: FormatHost = nodeHost, read = new Set<string>()): ProjectHost {
  return {
    ...host,
    listFiles,
    async readFile(path) {
      if (isUrl(path) || !isSafeToLookAt(path))
        throw InputError.inFile(
          path,
          "a project's levels are read from this computer, or from the server that it lies on",
        )
      read.add(path)
      return readFileBytes(path)
    },
  }
}

export interface Game extends GameToWrite {
  readonly path: string
  /** The one that `--level` names. */
  readonly chosen: LevelEntry | undefined
}

function levelNamed(levels: readonly LevelEntry[], name: string, path: string): LevelEntry {
  const named = levels.filter((entry) => entry.name === name)
  const [entry, twin] = named.length > 0 ? named : levels.filter(({ id }) => id === name)
  const quoted = (entries: readonly LevelEntry[], key: 'name' | 'id'): string =>
    listOf(entries.map((each) => JSON.stringify(each[key])))
  if (twin)
    throw InputError.inFile(
      path,
      `several levels have that name; give one of their ids: ${quoted(named, 'id')}`,
      '--level',
    )
  if (entry) return entry
  const choices = levels.length > 0 ? `its levels are ${quoted(levels, 'name')}` : 'it has none'
  throw InputError.inFile(path, `no level is named ${JSON.stringify(name)}; ${choices}`, '--level')
}

/** A level's own file may have been resized without the project. One that can't be read is named when it is needed. */
async function measured(
  { project, readLevel }: LevelSource,
  entries: readonly LevelEntry[],
): Promise<Project> {
  const measures = new Map<string, Measures>()
  for (const { id } of entries.filter(({ file }) => file)) {
    try {
      measures.set(id, measuresOf(await readLevel(id)))
    } catch (error) {
      if (!(error instanceof InputError)) throw error
    }
  }
  return changeEntries(project, (entry) => withMeasures(entry, measures.get(entry.id) ?? entry))
}

/**
 * Opens the project that a command was given. Each level is read once, when it is asked for, and its warnings
 * go to stderr. `needs` gains every file that has been looked for. `needsAll` is for work on a chosen level
 * that depends on more than its neighbours.
 */
export async function openGame(
  source: Source,
  options: InputOptions & { readonly needsAll?: boolean },
  host: FormatHost = nodeHost,
  needs = new Set<string>(),
): Promise<Game> {
  const { path } = source
  const { project, format, warnings, readStored } = await readProject(source, projectHost(host, needs))
  const warned = new Set<string>()
  function warn(lines: readonly string[]): void {
    for (const line of lines) if (!warned.has(line)) printNote(`Warning: ${line}`)
    for (const line of lines) warned.add(line)
  }
  warn(warnings)

  async function read(entry: LevelEntry): Promise<Level> {
    const stored = await readStored(entry)
    warn(stored.warnings)
    const counted = await countTiles(stored, entry.file ?? path, options.keepArt)
    const edits = outsideEditsOf(counted, project.template, format)
    if (edits)
      warn([
        `${entry.file}: it has changes to ${listOf(edits.names)} that were made without the project, whose own are used. Open the project in Belfry to choose`,
      ])
    const level = followProject(counted, project.template, entry.name, format)
    for (const file of referencedFiles(level)) needs.add(file)
    const walls =
      options.walls !== undefined && hasWallLayer(level, options.walls) ? options.walls : undefined
    return withOptions(level, { ...options, walls }, path)
  }
  const levels = new Map<string, Promise<Level>>()
  function readLevel(id: string): Promise<Level> {
    if (!levels.has(id)) levels.set(id, read(findEntry(project, id)!))
    return levels.get(id)!
  }

  const chosen = options.level === undefined ? undefined : levelNamed(project.levels, options.level, path)
  const meant = chosen ? [chosen] : project.levels
  if (options.walls !== undefined) await refuseUnknownWalls(meant, readLevel, options, path)
  const isEdited = options.walls !== undefined || options.keepArt || options.rerunRules
  const changed = new Set(isEdited ? project.levels.map(({ id }) => id) : [])
  const near = chosen && !options.needsAll ? [chosen, ...entriesNear(project, chosen)] : project.levels
  const fresh = await measured({ project, readLevel }, near)
  return {
    path,
    project: fresh,
    chosen: chosen && findEntry(fresh, chosen.id),
    readLevel,
    origin: { source, format: format.id, changed },
  }
}

/** Not every level need have the layer. If none has, the first says which layers there are. */
async function refuseUnknownWalls(
  entries: readonly LevelEntry[],
  readLevel: Game['readLevel'],
  { walls }: InputOptions,
  path: string,
): Promise<void> {
  for (const { id } of entries) if (hasWallLayer(await readLevel(id), walls!)) return
  if (entries[0]) await withOptions(await readLevel(entries[0].id), { walls }, path)
}
