/** `.belfry-project`: a line for each level, and what they share as a `.belfry` document. */
import * as z from 'zod/mini'
import { InputError } from '../../InputError'
import type { Level } from '../../level/level'
import { isPlainObject } from '../../plainValues'
import { MAIN_WORLD } from '../../project/createProject'
import { laidOut } from '../../project/laidOut'
import { WORLD_LAYOUTS, type LevelEntry, type SavedStamp, type World } from '../../project/project'
import { belfryDialect } from '../belfry/belfryDialect'
import { paintedRuns } from '../belfry/runLengthRows'
import { refreshSharedTilesets } from '../belfry/sharedTilesets'
import { documentToLevel, levelToDocument, openDocument, refuseNewer } from '../document/document'
import { createFields, list, number, positive, text, type Schema } from '../document/fields'
import { printJson } from '../document/printJson'
import { refreshAssets } from '../document/refreshAssets'
import type { FormatHost, Opened } from '../format'
import { KeyError } from '../json/KeyError'
import { parseJson } from '../json/parseJson'
import { encodeWith, parseWith } from '../json/parseWith'
import type { ProjectReader, ProjectWriter } from '../projectFormat'

/** Raise it whenever a file may hold what a released reader would refuse, in its template too. */
const PROJECT_VERSION = 1

interface Stored {
  readonly format: string
  readonly version: number
  readonly name: string
  readonly worlds: readonly World[]
  readonly levels: readonly LevelEntry[]
  readonly template: object
  readonly stamps: readonly { readonly id: string; readonly level: object }[]
  readonly kept?: World['kept']
}

function projectSchema(file: string, direction: 'read' | 'write'): Schema<Stored> {
  const { record, or, path, kept } = createFields(belfryDialect(file, { width: 1, height: 1 }, direction))
  const id = text.check(z.refine((given) => given !== '', 'this should not be empty'))
  const size = { width: positive, height: positive }
  const document = z.custom<object>(isPlainObject, 'this should be an object')
  const world = record<World>({
    id,
    name: text,
    layout: or(z.enum(WORLD_LAYOUTS), 'free'),
    grid: or(record(size), MAIN_WORLD.grid),
    kept,
  })
  const entry = record<LevelEntry>({
    id,
    name: text,
    file: path.check(z.refine((given) => given !== '', 'this should name a file')),
    x: number,
    y: number,
    ...size,
    corner: z.optional(record({ x: number, y: number })),
    depth: or(z.int(), 0),
    world: or(id, MAIN_WORLD.id),
    kept,
  })
  return record<Stored>({
    format: text,
    version: number,
    name: text,
    worlds: or(z.array(world).check(z.minLength(1, 'a project has at least one world')), [MAIN_WORLD]),
    levels: list(entry),
    template: document,
    stamps: or(list(record({ id, level: document })), []),
    kept,
  })
}

function refuseRepeats<T>(file: string, key: string, items: readonly T[], field: keyof T & string): void {
  const seen = new Set<unknown>()
  for (const [i, item] of items.entries()) {
    if (seen.has(item[field]))
      throw new KeyError(file, `an earlier one has the same ${field}`, `${key}[${i}].${field}`)
    seen.add(item[field])
  }
}

async function readInner(stored: object, file: string, place: string, host: FormatHost): Promise<Opened> {
  try {
    const document = openDocument({ ...stored, version: 1 }, file, 1, paintedRuns)
    const opened = documentToLevel(document, belfryDialect(file, document, 'read'))
    return await refreshAssets(await refreshSharedTilesets(opened, host), host)
  } catch (error) {
    if (!(error instanceof KeyError)) throw error
    throw new KeyError(file, error.fault, [place, error.place].filter(Boolean).join('.'), error.field)
  }
}

export const readProjectFile: ProjectReader = async (source, host) => {
  const { path } = source
  const json = await parseJson(source)
  refuseNewer(json, path, PROJECT_VERSION)
  const { format: _format, version: _version, ...stored } = parseWith(projectSchema(path, 'read'), json, path)
  refuseRepeats(path, 'worlds', stored.worlds, 'id')
  refuseRepeats(path, 'levels', stored.levels, 'id')
  refuseRepeats(path, 'levels', stored.levels, 'file')
  refuseRepeats(path, 'stamps', stored.stamps, 'id')
  const lost = stored.levels.findIndex(({ world }) => !stored.worlds.some(({ id }) => id === world))
  if (lost >= 0) throw new KeyError(path, 'the project lists no such world', `levels[${lost}].world`)
  const { level: template, warnings } = await readInner(stored.template, path, 'template', host)
  const stamps: SavedStamp[] = []
  for (const [i, { id, level }] of stored.stamps.entries())
    stamps.push({ id, level: (await readInner(level, path, `stamps[${i}].level`, host)).level })
  return { project: laidOut({ ...stored, template, stamps }), warnings }
}

export const writeProjectFile: ProjectWriter = async ({ project }, path) => {
  const homeless = project.levels.find(({ file }) => !file)
  if (homeless) throw InputError.inFile(path, `the level “${homeless.name}” has no file yet`)
  const inner = (level: Level): object => levelToDocument(level, belfryDialect(path, level, 'write'))
  const stored = {
    ...project,
    format: 'belfry-project',
    version: PROJECT_VERSION,
    template: inner(project.template),
    stamps: project.stamps.map(({ id, level }) => ({ id, level: inner(level) })),
  }
  const document = encodeWith(projectSchema(path, 'write'), stored, path) as object
  return { content: printJson(document, path), companions: [], parts: [], losses: [] }
}
