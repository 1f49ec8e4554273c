import type { Level } from '../../level/level'
import { sameJson } from '../../plainValues'
import type { Project } from '../../project/project'
import { absoluteToStored } from '../assets/storedPaths'
import type { Companion } from '../format'
import type { ProjectHost } from '../projectFormat'
import type { Lose } from '../tiled/document/style'
import { printLike } from './printLike'
import { describeClass, isEnum, readProjectTypes } from './projectTypes'
import { findTiledProject, type PropertyType, type TiledProject } from './tiledProject'
import { worldFactsOf } from './worldFile'

const NEW_PROJECT = { automappingRulesFile: '', commands: [], extensionsPath: 'extensions', folders: ['.'] }
const NEW_CLASS = { drawFill: true, useAs: ['property', 'object', 'tile'] }
const NEW_ENUM = { storageType: 'string', valuesAsFlags: false }

function describeTypes(level: Level, path: string, lose: Lose): PropertyType[] {
  return [
    ...level.enums.map(({ name, values }) => ({ name, type: 'enum', values: [...values] })),
    ...level.objectTypes.map((type) => describeClass(type, level, path, lose)),
  ]
}

const isNamesake = (a: PropertyType, b: PropertyType): boolean => a.name === b.name && isEnum(a) === isEnum(b)

const sortedKeys = (type: PropertyType): PropertyType =>
  Object.fromEntries(Object.entries(type).toSorted(([a], [b]) => (a < b ? -1 : 1))) as PropertyType

interface Versions {
  /** What Belfry reads in the file, and what it has now, both as it would write them. */
  readonly read: readonly PropertyType[]
  readonly wanted: readonly PropertyType[]
  /** Whether the project has had this one, so that its absence means that it was deleted. */
  readonly wasHeld: (type: PropertyType) => boolean
  readonly mark: object
}

function mergeTypes(
  stored: readonly PropertyType[],
  { read, wanted, wasHeld, mark }: Versions,
): PropertyType[] {
  const added = new Set(wanted.filter((type) => !stored.some((old) => isNamesake(old, type))))
  const kept = stored.flatMap((old) => {
    const was = read.find((type) => isNamesake(type, old))
    const now = wanted.find((type) => isNamesake(type, old))
    if (now) return sameJson(was, now) ? old : { ...old, ...now }
    if (!was || !wasHeld(old)) return old
    // A renamed one keeps its id, and what only Tiled edits.
    const renamed = [...added].find((type) => sameJson({ ...type, name: old.name }, was))
    return renamed && added.delete(renamed) ? sortedKeys({ ...old, ...renamed, ...mark }) : []
  })
  const lastId = Math.max(0, ...stored.map(({ id = 0 }) => id))
  return [
    ...kept,
    ...[...added].map((type, i) =>
      sortedKeys({ ...(isEnum(type) ? NEW_ENUM : NEW_CLASS), ...type, ...mark, id: lastId + i + 1 }),
    ),
  ]
}

/** The `.tiled-project` of the world at `path`, if the project's types and enums differ from what it holds. */
export async function writeProjectTypes(
  project: Project,
  path: string,
  host: ProjectHost,
  lose: Lose,
): Promise<Companion[]> {
  const { template } = project
  const found = await findTiledProject(path, host)
  if (typeof found === 'string') {
    if (template.objectTypes.length + template.enums.length > 0)
      lose(`the shared types and enums, which have no Tiled project to go in (${found})`)
    return []
  }
  const file = found?.source.path ?? `${path.replace(/\.[^./]*$/, '')}.tiled-project`
  const json: TiledProject['json'] = found?.json ?? NEW_PROJECT
  const stored = json.propertyTypes ?? []
  const { tiledProject, typeNames } = worldFactsOf(project)
  const belfryWorld = absoluteToStored(path, file)
  const propertyTypes = mergeTypes(stored, {
    read: found ? describeTypes(await readProjectTypes(found, template, host, []), file, () => {}) : [],
    wanted: describeTypes(template, file, lose),
    // The Tiled project may serve other worlds, whose types must stay.
    wasHeld: (type) =>
      type.belfryWorld === belfryWorld || (tiledProject?.$path === file && !!typeNames?.includes(type.name)),
    mark: { belfryWorld },
  })
  return sameJson(propertyTypes, stored)
    ? []
    : [{ path: file, bytes: printLike({ ...json, propertyTypes }, found?.source) }]
}
