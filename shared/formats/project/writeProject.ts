import { dirname, join, parse } from 'pathe'
import { withFingerprints } from '../../edit/project/fingerprints'
import { keysFromProject } from '../../edit/project/followProject'
import { relinkLevels } from '../../edit/project/relinkLevels'
import { levelInProject } from '../../edit/seams/levelInProject'
import { InputError } from '../../InputError'
import { collectBytes } from '../../joinBytes'
import type { Level } from '../../level/level'
import { LIMITS } from '../../level/limits'
import { groupBy } from '../../plainValues'
import type { LevelEntry, LevelSource, Project } from '../../project/project'
import { absoluteToStored } from '../assets/storedPaths'
import type { Companion, FormatId, Source, WriteOptions } from '../format'
import { formatById, takesOption } from '../formats'
import { levelToExport } from '../levelToExport'
import { listOf } from '../phrases'
import type { ProjectFormat, ProjectFormatId, ProjectHost, WrittenProject } from '../projectFormat'
import { holdsLevels, isProjectFormat, PROJECT_FORMATS, projectFormatById } from '../projectFormats'
import { asBytes, writeLevel } from '../writeLevel'
import { levelFolderOf, pathsFor } from './levelFiles'

export interface ProjectRequest extends WriteOptions {
  readonly path: string
  readonly format: FormatId | ProjectFormatId
}

export interface GameToWrite extends LevelSource {
  /** The file that it was read from, and the levels that differ from what was read. */
  readonly origin?: {
    readonly source: Source
    readonly format: ProjectFormatId
    readonly changed: ReadonlySet<string>
  }
}

export interface WrittenGame extends WrittenProject {
  /** Of the main file, which has its own format's extension if that of the levels was asked for. */
  readonly path: string
  readonly content: AsyncIterable<Uint8Array>
}

/** The format that lists levels of this one. Formats for games have their own world files, and a page or a picture is one file. */
export function listingFormatOf(format: ProjectRequest['format']): ProjectFormat | undefined {
  if (isProjectFormat(format)) return projectFormatById(format)
  if (formatById(format).loadWorldWriter) return undefined
  return PROJECT_FORMATS.findLast(({ levelFormats }) => levelFormats.includes(format))
}

/** What is worked out for a game goes on across the levels' edges. A working copy holds only what was painted. */
export function isDerivedForGames(format: FormatId, { bakeShadows }: WriteOptions): boolean {
  return format === 'level' || !formatById(format).loadReader || !!bakeShadows
}

/** Some disks don't tell capitals from small letters. */
function withNewFiles(project: Project, path: string, format: FormatId): LevelEntry[] {
  const sources = new Set(project.levels.map(({ file }) => file))
  const taken = new Set<string>()
  return project.levels.map((entry) => {
    const paths = pathsFor(entry.name, levelFolderOf(path), formatById(format).extensions[0]!)
    let file = paths.next().value
    while (taken.has(file.toLowerCase())) file = paths.next().value
    taken.add(file.toLowerCase())
    if (sources.has(file))
      throw InputError.inFile(
        path,
        `its levels would be written over the project's own, such as ${file}; choose another name`,
      )
    return { ...entry, file }
  })
}

/** Under other ids, which every link follows. */
function withIds(game: LevelSource, idOf: (entry: LevelEntry) => string): LevelSource {
  const { project } = game
  const newIds = new Map(project.levels.map((entry) => [entry.id, idOf(entry)]))
  const oldIds = new Map([...newIds].map(([old, id]) => [id, old]))
  const relinked = (level: Level): Level => relinkLevels(level, (id) => newIds.get(id) ?? id)
  const levels = project.levels.map((entry) => ({ ...entry, id: newIds.get(entry.id)! }))
  return {
    project: { ...project, levels, template: relinked(project.template) },
    readLevel: async (id) => relinked(await game.readLevel(oldIds.get(id)!)),
  }
}

type LevelFiles = Pick<WrittenProject, 'parts' | 'companions' | 'losses' | 'namedImages'>

async function writeLevelFiles(
  game: LevelSource,
  format: FormatId,
  request: ProjectRequest,
  host: ProjectHost,
): Promise<LevelFiles> {
  const [parts, companions]: [Companion[], Companion[]] = [[], []]
  const lost: { loss: string; name: string }[] = []
  let namedImages: string[] | undefined
  const entries = game.project.levels
  const quiet = { ...host, progress: undefined }
  const listing = listingFormatOf(request.format)
  for (const [i, entry] of entries.entries()) {
    host.progress?.(i / entries.length)
    const path = entry.file!
    const read = await (isDerivedForGames(format, request)
      ? levelInProject(game, entry.id)
      : game.readLevel(entry.id))
    const { level } = await levelToExport(read, format, quiet)
    const written = await writeLevel(
      listing ? withFingerprints(level, format, listing) : level,
      { ...request, path, format, bundle: false, fromProject: keysFromProject(read, game.project.template) },
      quiet,
    )
    parts.push({ path, bytes: await collectBytes(written.content) })
    companions.push(...written.companions)
    if (written.namedImages) namedImages = (namedImages ?? []).concat(written.namedImages)
    lost.push(...written.losses.map((loss) => ({ loss, name: entry.name })))
  }
  const losses = [...groupBy(lost, ({ loss }) => loss)].map(
    ([loss, levels]) => `${loss}, in ${listOf(levels.map(({ name }) => name))}`,
  )
  return { parts, companions, losses, namedImages }
}

/** `null` where the levels are held in the project's own file. */
function levelFormatOf(format: ProjectRequest['format']): FormatId | null {
  return isProjectFormat(format) ? (projectFormatById(format).levelFormats[0] ?? null) : format
}

async function writeListing(
  game: GameToWrite,
  request: ProjectRequest,
  path: string,
  host: ProjectHost,
): Promise<WrittenProject> {
  const listing = listingFormatOf(request.format)
  const origin = game.origin?.format === listing?.id ? game.origin : undefined
  const allOf = ({ levels }: Project): Set<string> => new Set(levels.map(({ id }) => id))
  if (listing && holdsLevels(listing)) {
    const project = { ...game.project, levels: game.project.levels.map(({ file: _own, ...entry }) => entry) }
    const from = { ...game, project, original: origin?.source, changed: origin?.changed ?? allOf(project) }
    return (await listing.loadWriter())(from, path, host)
  }
  // A copy beside the project lists the same files, unless that would leave out an edit.
  const isBeside =
    !request.bundle && request.format === origin?.format && dirname(origin.source.path) === dirname(path)
  if (listing && isBeside && origin.changed.size === 0)
    return (await listing.loadWriter())(
      { ...game, original: origin.source, changed: origin.changed },
      path,
      host,
    )

  const format = levelFormatOf(request.format)!
  const placed = { ...game, project: { ...game.project, levels: withNewFiles(game.project, path, format) } }
  const copy = listing?.namesLevelsByFile
    ? withIds(placed, ({ file }) => absoluteToStored(file!, path))
    : placed
  const files = await writeLevelFiles(copy, format, request, host)
  const main = listing
    ? await (
        await listing.loadWriter()
      )({ project: copy.project, readLevel: copy.readLevel, changed: allOf(copy.project) }, path, host)
    : { ...(await (await formatById(format).loadWorldWriter!())(copy, path)), parts: [] }
  return {
    ...main,
    namedImages: files.namedImages,
    parts: [...files.parts, ...main.parts],
    companions: [...files.companions, ...main.companions],
    losses: [...main.losses, ...files.losses],
  }
}

async function writeBundled(
  game: GameToWrite,
  request: ProjectRequest,
  path: string,
  host: ProjectHost,
): Promise<WrittenProject> {
  const { project, origin } = game
  const format = levelFormatOf(request.format)
  const bundle = new (await import('../bundle/Bundle')).Bundle(path, format ? formatById(format) : undefined)
  const listing = listingFormatOf(request.format)
  // Other lists hold nothing of what the levels share.
  if (listing) bundle.add(listing.sharesOnlyTypes ? { ...project.template, tilesets: [] } : project.template)
  if (listing?.id === 'project') for (const { level } of project.stamps) bundle.add(level)
  for (const { id, file } of project.levels) bundle.add(await game.readLevel(id), file)
  const placed = format ? withNewFiles(project, path, format) : []
  const exported = new Map(placed.map(({ file }, i) => [project.levels[i]!.file ?? '', file!]))
  const inBundle = await bundle.plan(host, exported)
  const relocated: GameToWrite = {
    project: {
      ...project,
      template: bundle.relocated(project.template),
      stamps: project.stamps.map((stamp) => ({ ...stamp, level: bundle.relocated(stamp.level) })),
    },
    readLevel: async (id) => bundle.relocated(await game.readLevel(id)),
    origin: origin && { ...origin, changed: new Set(project.levels.map(({ id }) => id)) },
  }
  return bundle.complete(await writeListing(relocated, request, path, inBundle))
}

/** Asked for in a level's format, a project's main file has the extension of the format that lists those. */
export function mainPathOf({ path, format }: ProjectRequest): string {
  const [listing, { dir, name }] = [listingFormatOf(format), parse(path)]
  return listing && !isProjectFormat(format) ? join(dir, `${name}.${listing.extension}`) : path
}

/** Prepares a whole project in any format, and writes nothing. A missing or broken level is an error. */
export async function writeProject(
  game: GameToWrite,
  request: ProjectRequest,
  host: ProjectHost,
): Promise<WrittenGame> {
  const { format } = request
  const loadGameWriter = !isProjectFormat(format) && formatById(format).loadGameWriter
  if (loadGameWriter) {
    const written = await (await loadGameWriter())(game, request.path, request, host)
    return {
      ...written,
      path: request.path,
      parts: [],
      content: asBytes(written.content, request.path, Infinity),
    }
  }
  const path = mainPathOf(request)
  const write = request.bundle && takesOption(format, 'bundle') ? writeBundled : writeListing
  const written = await write(game, request, path, host)
  const companions = [...new Map(written.companions.map((companion) => [companion.path, companion])).values()]
  return { ...written, path, companions, content: asBytes(written.content, path, LIMITS.fileBytes) }
}
