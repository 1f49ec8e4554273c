import { basename, extname } from 'pathe'
import { InputError } from '../../../InputError'
import type { ObjectLayer } from '../../../level/layer'
import { allObjects } from '../../../level/layerTree'
import type { Level } from '../../../level/level'
import { fieldOf, sameJson, type Fields } from '../../../plainValues'
import { addressesIn } from '../../../project/links'
import { findEntry, type Project } from '../../../project/project'
import { absoluteToStored, storedToAbsolute } from '../../assets/storedPaths'
import type { Companion } from '../../format'
import { countOf } from '../../phrases'
import type { ProjectHost, ProjectToWrite, ProjectWriter, WrittenProject } from '../../projectFormat'
import type { StoredLevel } from '../LdtkFile'
import { LdtkProject } from '../read/LdtkProject'
import { header } from './blanks'
import { Description } from './Description'
import type { LevelDescriber, LevelJson } from './LevelDescriber'
import { noteLevelLosses } from './levelLosses'
import type { Losses } from './Losses'
import { patchJson, replacing } from './patchJson'
import { printLdtk } from './printLdtk'
import { notePathLosses, withPathsAsPoints } from './withPathsAsPoints'

function levelsLinkedFrom(level: Level, id: string): string[] {
  return [level, ...allObjects(level)]
    .flatMap(({ properties }) => addressesIn(properties, id))
    .map((to) => to.level)
}

/** The levels that a save has had to look at, as they are and as the file has them. */
class LevelsAtHand {
  readonly now = new Map<string, Level>()
  readonly was = new Map<string, Level>()
  readonly stored = new Map<string, StoredLevel>()
  /** Those of `now` that were made storable, as they were given. */
  readonly #given = new Map<string, Level>()
  readonly #asked = new Set<string>()

  constructor(
    private readonly from: ProjectToWrite,
    private readonly original: LdtkProject | undefined,
  ) {}

  /** With the levels that they link to. */
  async load(ids: readonly string[]): Promise<void> {
    for (const id of ids) await this.#loadOne(id)
    const linked = ids.flatMap((id) =>
      [this.now, this.was].flatMap((levels) => (levels.has(id) ? levelsLinkedFrom(levels.get(id)!, id) : [])),
    )
    for (const id of linked) await this.#loadOne(id)
  }

  noteLosses(id: string, losses: Losses): void {
    noteLevelLosses(this.now.get(id)!, losses)
    const given = this.#given.get(id)
    if (given) notePathLosses(given, this.#cellSizesIn(given), losses)
  }

  #cellSizesIn(level: Level): (layer: ObjectLayer) => number {
    const defs = this.original?.catalog.defs.layers ?? []
    return ({ name }) => defs.find(({ identifier }) => identifier === name)?.gridSize ?? level.tileWidth
  }

  #storable(id: string, level: Level): Level {
    this.#given.set(id, level)
    return withPathsAsPoints(level, this.#cellSizesIn(level))
  }

  /** A level that is broken and wasn't edited is left as it is. */
  async #loadOne(id: string): Promise<void> {
    const { from, original } = this
    if (this.#asked.has(id)) return
    this.#asked.add(id)
    const isListed = !!findEntry(from.project, id)
    const isNeeded = isListed && (from.changed.has(id) || !original?.file.levels.has(id))
    if (isNeeded) this.now.set(id, this.#storable(id, await from.readLevel(id)))
    if (!original?.file.levels.has(id)) return
    try {
      const stored = await original.file.level(id)
      const { level } = await original.levelFrom(stored)
      if (isListed && !isNeeded) this.now.set(id, await from.readLevel(id))
      this.stored.set(id, stored)
      this.was.set(id, level)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
    }
  }
}

interface Side {
  readonly description: Description
  readonly defs: unknown
  readonly describer: LevelDescriber
  readonly levels: ReadonlyMap<string, LevelJson>
  readonly root: object
}

function sideOf(
  description: Description,
  defs: unknown,
  ids: readonly string[],
  { stored }: LevelsAtHand,
): Side {
  const catalog = description.catalogOf(defs)
  const describer = description.describer(catalog, stored)
  const levels = description.describeLevels(describer, ids)
  return { description, defs, describer, levels, root: description.describeRoot(levels, catalog) }
}

/** Without loading them, the levels whose own keys follow from what happened to the list. */
async function levelsAffected(
  from: ProjectToWrite,
  path: string,
  original: LdtkProject,
  atHand: LevelsAtHand,
  host: ProjectHost,
): Promise<string[]> {
  const listed = async (
    project: Project,
    levels: ReadonlyMap<string, Level>,
  ): Promise<Description['listings']> =>
    (await Description.of({ project, levels, path, original, asStored: true }, host)).listings
  const [was, now] = [await listed(original.project, new Map()), await listed(from.project, atHand.now)]
  const rankIn = (listings: typeof was, id: string): number =>
    listings.get(id)?.isLinear ? [...listings.keys()].indexOf(id) : 0
  return [...now.keys()].filter(
    (id) =>
      from.changed.has(id) || !sameJson(was.get(id), now.get(id)) || rankIn(was, id) !== rankIn(now, id),
  )
}

async function describeBoth(
  from: ProjectToWrite,
  path: string,
  original: LdtkProject | undefined,
  atHand: LevelsAtHand,
  host: ProjectHost,
): Promise<{ was?: Side; now: Side }> {
  const { project, changed } = from
  const everyId = project.levels.map(({ id }) => id)

  async function describe(ids: readonly string[]): Promise<{ was?: Side; now: Side }> {
    await atHand.load(ids)
    const now = await Description.of(
      { project, levels: atHand.now, stored: atHand.stored, path, original, asStored: changed.size === 0 },
      host,
    )
    if (!original) return { now: sideOf(now, now.defs, ids, atHand) }
    const was = await Description.of(
      { project: original.project, levels: atHand.was, path: original.file.path, original, asStored: true },
      host,
    )
    const defs = fieldOf(original.file.json, 'defs')
    return {
      was: sideOf(was, defs, ids, atHand),
      now: sideOf(now, patchJson(defs, was.defs, now.defs), ids, atHand),
    }
  }

  await atHand.load(everyId.filter((id) => changed.has(id)))
  const isMoved = original?.file.path !== path
  if (isMoved || original.project.levels.some(({ id }) => !findEntry(project, id))) return describe(everyId)
  const ids = await levelsAffected(from, path, original, atHand, host)
  const { was, now } = await describe(ids)
  // Any level may hold what a definition decides, or a link to an entity that has gone or moved.
  const keepsAddresses = (id: string): boolean =>
    [...was!.describer.addressesIn(id)].every(([object, address]) =>
      sameJson(address, now.describer.addressesIn(id).get(object)),
    )
  return ids.length === everyId.length || (now.defs === was!.defs && ids.every(keepsAddresses))
    ? { was, now }
    : describe(everyId)
}

function withLevels(holder: Fields, levels: readonly unknown[]): Fields {
  return replacing(holder, { ...holder, levels: replacing(holder.levels as unknown[], [...levels]) })
}

/** Each level's JSON in the project's file, and the files of those that have their own. */
function writeLevels(
  was: Side | undefined,
  now: Side,
  original: LdtkProject | undefined,
  { stored }: LevelsAtHand,
  path: string,
): Pick<WrittenProject, 'parts' | 'removed'> & { heads: Map<string, unknown> } {
  const file = original?.file
  const isMoved = file?.path !== path
  const fileAt = (relPath: string | null | undefined, project = path): string =>
    storedToAbsolute(relPath ?? '', project)
  const taken = new Set(isMoved ? [] : [...file.levels.values()].map(({ head }) => head.externalRelPath))
  const [heads, parts] = [new Map<string, unknown>(), [] as Companion[]]
  const kept = new Set<string>()
  for (const [i, [id, { iid, identifier }]] of [...now.description.listings].entries()) {
    const [listed, own, before, after] = [
      file?.levels.get(iid),
      stored.get(id),
      was?.levels.get(id),
      now.levels.get(id),
    ]
    const isExternal = listed
      ? !!listed.head.externalRelPath && (!own || !!own.file)
      : !!file?.root.externalLevels
    const oldPath = listed?.head.externalRelPath
    if (!after) {
      const place = fileAt(oldPath, original!.file.path)
      const moved = isExternal && isMoved && { externalRelPath: absoluteToStored(place, path) }
      heads.set(id, replacing(listed!.json as Fields, { ...(listed!.json as Fields), ...moved }))
      kept.add(place)
      continue
    }
    if (!isExternal) {
      heads.set(id, before ? patchJson(listed!.json, before, after) : after)
      continue
    }
    let relPath = !isMoved && identifier === listed?.head.identifier ? oldPath : undefined
    const stem = `${basename(path, extname(path))}/${file!.root.flags.includes('PrependIndexToLevelFileNames') ? `${String(i).padStart(4, '0')}-` : ''}${identifier}`
    for (let number = 1; !relPath; number++) {
      const candidate = `${stem}${number > 1 ? `_${number}` : ''}.ldtkl`
      if (!taken.has(candidate)) relPath = candidate
    }
    taken.add(relPath)
    kept.add(fileAt(relPath))
    const headOf = (level: object, externalRelPath: unknown): object => ({
      ...level,
      externalRelPath,
      layerInstances: null,
    })
    heads.set(
      id,
      before
        ? patchJson(listed!.json, headOf(before, oldPath), headOf(after, relPath))
        : headOf(after, relPath),
    )
    const json = before
      ? patchJson(own!.json, before, after)
      : { __header__: header('LDtk Project JSON', file!.root.jsonVersion), ...after }
    if (json !== own?.json || fileAt(relPath) !== own!.file!.source.path)
      parts.push({
        path: fileAt(relPath),
        bytes: printLdtk(json, own?.file, fieldOf(file!.json, 'minifyJson') === true),
      })
  }
  const old = isMoved
    ? []
    : [...file.levels.values()].flatMap(({ iid }) => stored.get(iid)?.file?.source.path ?? [])
  return { heads, parts, removed: old.filter((each) => !kept.has(each)) }
}

/** An enum may come from a file of the game's, which LDtk looks for when it opens the project. */
async function withBundledEnums(defs: Fields, path: string, host: ProjectHost): Promise<Fields> {
  if (!host.addToBundle) return defs
  const externalEnums = []
  for (const def of defs.externalEnums as Fields[]) {
    const file = def.externalRelPath as string | null
    const copy = file && absoluteToStored(await host.addToBundle(storedToAbsolute(file, path)), path)
    externalEnums.push(replacing(def, { ...def, externalRelPath: copy }))
  }
  return replacing(defs, { ...defs, externalEnums })
}

export const writeLdtk: ProjectWriter = async (from, path, host) => {
  const { project } = from
  const original = from.original && (await LdtkProject.open(from.original, host))
  const atHand = new LevelsAtHand(from, original)
  // A deleted level's file goes only if it has been read.
  await atHand.load(
    original?.project.levels.map(({ id }) => id).filter((id) => !findEntry(project, id)) ?? [],
  )
  const { was, now } = await describeBoth(from, path, original, atHand, host)
  const { heads, parts, removed } = writeLevels(was, now, original, atHand, path)
  const { listings, losses, hasWorlds } = now.description
  const patched = (was ? patchJson(original!.file.json, was.root, now.root) : now.root) as Fields
  const levelsOf = (worldIid: unknown): unknown[] =>
    [...listings]
      .filter(([, listing]) => !hasWorlds || listing.worldIid === worldIid)
      .map(([id]) => heads.get(id))
  const worlds =
    hasWorlds && (patched.worlds as Fields[]).map((world) => withLevels(world, levelsOf(world.iid)))
  const root = replacing(patched, {
    ...withLevels(patched, hasWorlds ? [] : levelsOf(null)),
    defs: await withBundledEnums(now.defs as Fields, path, host),
    ...(worlds && { worlds: replacing(patched.worlds as Fields[], worlds) }),
  })
  for (const id of now.levels.keys()) atHand.noteLosses(id, losses)
  for (const { entry, identifier } of listings.values())
    if (identifier !== entry.name) losses.name('the spelling of %', entry.name)
  const stamps = project.stamps.length > 0 ? [countOf(project.stamps.length, 'saved stamp')] : []
  return {
    content: [printLdtk(root, original?.file)],
    companions: now.description.companions,
    parts,
    removed,
    losses: [...losses.list(), ...stamps],
  }
}
