import { InputError } from '../../InputError'
import { BUILT_IN_SLOT, BUILT_IN_TILESET } from '../../level/builtInTiles'
import { emptyGrid } from '../../level/cellGrid'
import { createLevel } from '../../level/createLevel'
import { gridsOf, withGrids } from '../../level/grids'
import { mapObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { Kept } from '../../level/property'
import { dirname } from '../../paths'
import { createProject, MAIN_WORLD, measuresOf, type Measures } from '../../project/createProject'
import type { LevelEntry, World } from '../../project/project'
import { absoluteToStored, storedToAbsolute } from '../assets/storedPaths'
import type { ProjectHost, ProjectReader } from '../projectFormat'
import { readLevel } from '../readLevel'
import { factsOf } from '../tiled/facts'
import { withoutRoom } from '../tiled/withoutRoom'
import { matchPattern, type MatchedMap } from './patterns'
import { readProjectTypes } from './projectTypes'
import { findTiledProject } from './tiledProject'
import { keepingWorldFacts, nameOfFile, parseWorld, type WorldFile } from './worldFile'

const READ_AT_ONCE = 16
const IS_INFINITE = /infinite(?:="1"|":\s*true)/
/** For a map that is missing, and whose size the world doesn't give. */
const UNKNOWN_SIDE = 256

interface Placed extends MatchedMap {
  /** The world gives no size, or only the step between a pattern's maps. */
  readonly needsMeasuring: boolean
}

async function placedMaps(
  world: WorldFile,
  path: string,
  host: ProjectHost,
  warnings: string[],
): Promise<Placed[]> {
  const placed = new Map<string, Placed>()
  for (const [i, { fileName, x = 0, y = 0, width = 0, height = 0 }] of (world.maps ?? []).entries()) {
    const file = storedToAbsolute(fileName, path)
    if (placed.has(file))
      warnings.push(`${path}: maps[${i}]: ${fileName} is listed twice, so it has its first place`)
    else placed.set(file, { file, x, y, width, height, needsMeasuring: width <= 0 || height <= 0 })
  }
  const names = world.patterns?.length ? (await host.listFiles(dirname(path))).toSorted() : []
  for (const [i, pattern] of (world.patterns ?? []).entries()) {
    const matched = matchPattern(pattern, path, names)
    if (typeof matched === 'string')
      warnings.push(`${path}: patterns[${i}]: this pattern places no maps: ${matched}`)
    else
      for (const map of matched)
        if (!placed.has(map.file) && map.file !== path) placed.set(map.file, { ...map, needsMeasuring: true })
  }
  return [...placed.values()]
}

/** A map that can't be read is named when its level is asked for. */
async function unlessBroken<T>(read: () => Promise<T>): Promise<T | undefined> {
  try {
    return await read()
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}

async function entryOf(map: Placed, path: string, host: ProjectHost): Promise<LevelEntry> {
  const { file, x, y } = map
  const level = await unlessBroken(async () => {
    const bytes = await host.readFile(file)
    if (!map.needsMeasuring && !IS_INFINITE.test(new TextDecoder().decode(bytes))) return undefined
    return withoutRoom((await readLevel({ path: file, bytes }, host)).level)
  })
  const side = (stated: number): number => (stated > 1 ? stated : UNKNOWN_SIDE)
  const measures: Measures = level ? measuresOf(level) : { width: side(map.width), height: side(map.height) }
  return {
    id: absoluteToStored(file, path),
    name: nameOfFile(file),
    world: MAIN_WORLD.id,
    depth: 0,
    file,
    // Tiled places an infinite map by the origin of its coordinates.
    x: x + (measures.corner?.x ?? 0),
    y: y + (measures.corner?.y ?? 0),
    ...measures,
  }
}

/** A new map has the size, tilesets and layers of the world's first. */
async function templateOf(entries: readonly LevelEntry[], host: ProjectHost): Promise<Level> {
  for (const { file } of entries) {
    const opened = await unlessBroken(async () =>
      readLevel({ path: file!, bytes: await host.readFile(file!) }, host),
    )
    if (!opened) continue
    const level = withoutRoom(opened.level)
    const grids = new Map([...gridsOf(level)].map(([id, grid]) => [id, emptyGrid(grid)]))
    const { infinite: _size, ...finite } = factsOf(level)
    const hasBuiltIn = level.tilesets.some(({ slot }) => slot === BUILT_IN_SLOT)
    return {
      ...mapObjects(withGrids(level, grids), () => null),
      name: 'Untitled',
      origin: { x: 0, y: 0 },
      tilesets: hasBuiltIn ? level.tilesets : [BUILT_IN_TILESET, ...level.tilesets],
      properties: [],
      objectTypes: [],
      enums: [],
      nextObjectId: 1,
      // An infinite map has no size but that of what it holds.
      kept: level.kept && { ...level.kept, tiled: finite as Kept },
    }
  }
  return createLevel({ width: 32, height: 32 })
}

function spaceOf({ gridWidth: width = 0, gridHeight: height = 0 }: WorldFile): World {
  return width > 0 && height > 0 ? { ...MAIN_WORLD, layout: 'grid', grid: { width, height } } : MAIN_WORLD
}

export const readWorld: ProjectReader = async (source, host) => {
  const { path } = source
  const world = await parseWorld(source)
  const warnings: string[] = []
  const maps = await placedMaps(world, path, host, warnings)
  const levels: LevelEntry[] = []
  for (let at = 0; at < maps.length; at += READ_AT_ONCE)
    levels.push(
      ...(await Promise.all(maps.slice(at, at + READ_AT_ONCE).map((map) => entryOf(map, path, host)))),
    )
  let template = await templateOf(levels, host)
  const tiled = await findTiledProject(path, host)
  if (typeof tiled === 'string') warnings.push(`${tiled}, so no types are read from Tiled`)
  else if (tiled) template = await readProjectTypes(tiled, template, host, warnings)
  const typeNames = [...template.objectTypes, ...template.enums].map(({ name }) => name)
  const from = typeof tiled === 'string' ? undefined : tiled?.source.path
  const kept = from ? keepingWorldFacts({ tiledProject: { $path: from }, typeNames }) : undefined
  return {
    project: createProject({ name: nameOfFile(path), worlds: [spaceOf(world)], levels, template, kept }),
    warnings,
  }
}
