import { basename, dirname } from '../../paths'
import { defined, sameJson } from '../../plainValues'
import type { Project } from '../../project/project'
import { absoluteToStored, storedToAbsolute } from '../assets/storedPaths'
import { countOf, listOf } from '../phrases'
import type { ProjectHost, ProjectToWrite, ProjectWriter } from '../projectFormat'
import type { Lose } from '../tiled/document/style'
import { matchPattern, type MatchedMap } from './patterns'
import { printLike } from './printLike'
import { nameOfFile, parseWorld, type ListedMap, type Pattern, type WorldFile } from './worldFile'
import { writeProjectTypes } from './writeProjectTypes'

const NEW_WORLD: WorldFile = { maps: [], onlyShowAdjacentMaps: false, type: 'world' }

function projectLosses({ worlds, levels, stamps }: Project): string[] {
  const renamed = levels.filter(({ name, file }) => name !== nameOfFile(file!)).map(({ name }) => name)
  const floors = new Set(levels.map(({ depth }) => depth))
  const isLinear = worlds.some(({ layout }) => layout === 'horizontal' || layout === 'vertical')
  return [
    renamed.length > 0 && `the names of levels that differ from their files': ${listOf(renamed)}`,
    worlds.length > 1 && `${countOf(worlds.length, 'world')}, whose levels will all lie in one`,
    [...floors].some((depth) => depth !== 0) && 'the floors that levels are on',
    isLinear && 'the linear layout, though the levels keep their places',
    stamps.length > 0 && countOf(stamps.length, 'saved stamp'),
  ].filter((loss) => loss !== false)
}

/** Each level as Tiled places it. */
function mapsOf({ project, changed }: ProjectToWrite): Map<string, MatchedMap & { isChanged: boolean }> {
  const maps = new Map<string, MatchedMap & { isChanged: boolean }>()
  for (const entry of project.levels) {
    const { corner = { x: 0, y: 0 } } = entry
    maps.set(entry.file!, {
      file: entry.file!,
      x: Math.round(entry.x - corner.x),
      y: Math.round(entry.y - corner.y),
      width: Math.round(entry.width),
      height: Math.round(entry.height),
      isChanged: changed.has(entry.id),
    })
  }
  return maps
}

/** The patterns that still tell the truth, and the files that they place. */
async function truePatterns(
  patterns: readonly Pattern[],
  maps: ReadonlyMap<string, MatchedMap>,
  {
    path,
    host,
    listed,
    lose,
  }: { path: string; host: ProjectHost; listed: ReadonlyMap<string, unknown>; lose: Lose },
): Promise<{ patterns: Pattern[]; placed: Set<string> }> {
  const placed = new Set<string>()
  if (patterns.length === 0) return { patterns: [], placed }
  const beside = [...maps.keys()]
    .filter((file) => dirname(file) === dirname(path))
    .map((file) => basename(file))
  const names = [...new Set([...(await host.listFiles(dirname(path))), ...beside])]
  const holds = (pattern: Pattern): boolean => {
    const matched = matchPattern(pattern, path, names)
    if (typeof matched === 'string') return true
    const own = matched.filter(
      ({ file }) => file !== path && !placed.has(file) && !(listed.has(file) && maps.has(file)),
    )
    const wrong = own.filter(({ file, x, y }) => maps.get(file)?.x !== x || maps.get(file)?.y !== y)
    if (wrong.length === 0) for (const { file } of own) placed.add(file)
    else {
      const which = listOf(wrong.map(({ file }) => basename(file)))
      lose(`the pattern ${pattern.regexp}, which no longer fits ${which}; its maps are listed one by one`)
    }
    return wrong.length === 0
  }
  return { patterns: patterns.filter(holds), placed }
}

export const writeWorld: ProjectWriter = async (from, path, host) => {
  const { project, original } = from
  const losses = projectLosses(project)
  const lose = (what: string): void => void losses.push(what)
  const old = original ? await parseWorld(original) : NEW_WORLD
  const listed = new Map(
    (old.maps ?? []).toReversed().map((map) => [storedToAbsolute(map.fileName, original!.path), map]),
  )
  const maps = mapsOf(from)
  const { patterns, placed } = await truePatterns(old.patterns ?? [], maps, { path, host, listed, lose })

  const listing = [...maps.values()].flatMap(({ file, x, y, width, height, isChanged }): ListedMap[] => {
    if (placed.has(file)) return []
    const was = listed.get(file)
    const fileName =
      was && storedToAbsolute(was.fileName, path) === file ? was.fileName : absoluteToStored(file, path)
    const isAsItWas = was && !isChanged && (was.x ?? 0) === x && (was.y ?? 0) === y
    return [isAsItWas ? { ...was, fileName } : { ...was, fileName, height, width, x, y }]
  })
  const { layout, grid } = project.worlds[0]!
  const hadGrid = (old.gridWidth ?? 0) > 0 && (old.gridHeight ?? 0) > 0
  const world = defined({
    ...old,
    maps: listing.length > 0 || old.maps ? listing : undefined,
    patterns: old.patterns && patterns,
    ...(layout === 'grid' && { gridHeight: grid.height, gridWidth: grid.width }),
    ...(layout !== 'grid' && hadGrid && { gridHeight: undefined, gridWidth: undefined }),
  })
  return {
    content: [original && sameJson(world, old) ? original.bytes : printLike(world, original)],
    companions: [],
    parts: await writeProjectTypes(project, path, host, lose),
    losses,
  }
}
