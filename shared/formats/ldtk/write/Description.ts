import { BUILT_IN_IMAGE } from '../../../level/builtInTiles'
import type { Level } from '../../../level/level'
import type { ImageRef } from '../../../level/tileset'
import type { Project, World } from '../../../project/project'
import { absoluteToStored, storedToAbsolute } from '../../assets/storedPaths'
import type { Companion } from '../../format'
import { parseWith } from '../../json/parseWith'
import type { ProjectHost } from '../../projectFormat'
import { imagesBeside } from '../../tiled/embeddedImages'
import { builtInSheetCompanion } from '../../tiles/builtInSheet'
import { Catalog } from '../Catalog'
import { iidFor, iidOfLayer } from '../iids'
import type { StoredLevel } from '../LdtkFile'
import { pixelDataOf } from '../pixelData'
import type { LdtkProject } from '../read/LdtkProject'
import { LAYOUTS } from '../read/projectOfFile'
import { definitions } from '../schema'
import { NEWEST_VERSION } from '../version'
import { BLANK_PROJECT, header } from './blanks'
import { describeContents } from './describeContents'
import { extentOf, LevelDescriber, type LevelJson, type Listing } from './LevelDescriber'
import { listLevels, worldIidOf } from './listLevels'
import { Losses } from './Losses'
import { identifiersOf, Uids } from './naming'
import { Plan } from './Plan'
import type { Sheet } from './Sheets'
import type { Target } from './target'

export interface Subject {
  readonly project: Project
  /** Those at hand, by id, with the edited ones first. */
  readonly levels: ReadonlyMap<string, Level>
  /** What the file has for them. */
  readonly stored?: ReadonlyMap<string, StoredLevel>
  readonly path: string
  readonly original: LdtkProject | undefined
  /** See `Sheets`. */
  readonly asStored?: boolean
}

function savedUids({ levels, stored }: Subject): Target['savedUid'] {
  const inFile = new Map([...levels].map(([id, level]) => [level, stored?.get(id)]))
  return (level, layerId) => {
    const own = inFile.get(level)
    const iid = own && iidOfLayer(own.listed.iid, layerId)
    return own?.body.layerInstances.find((instance) => instance.iid === iid)?.layerDefUid
  }
}

/** A project in LDtk's words: first its definitions, and then, once the file's own are settled, its levels. */
export class Description {
  readonly losses = new Losses()
  readonly listings: ReadonlyMap<string, Listing>
  readonly plan: Plan
  defs: object = {}
  readonly #uids: Uids
  readonly #iid: string
  readonly #version: string
  readonly #embedded: ReturnType<typeof imagesBeside>

  static async of(subject: Subject, host: ProjectHost): Promise<Description> {
    let description = new Description(subject)
    if (description.plan.sheets.all.some(({ image }) => image.path === BUILT_IN_IMAGE))
      description = new Description(subject, await builtInSheetCompanion(subject.path, host))
    const pixelData = new Map<Sheet, unknown>()
    for (const sheet of description.plan.sheets.all) {
      const { stored, image } = sheet
      const isAsCached =
        stored &&
        (['pxWid', 'pxHei', 'tileGridSize', 'spacing', 'padding'] as const).every(
          (key) => stored[key] === sheet[key],
        ) &&
        (!sheet.file ||
          image.path === BUILT_IN_IMAGE ||
          storedToAbsolute(stored.relPath ?? '', subject.original!.file.path) === image.path)
      if (!isAsCached) pixelData.set(sheet, await pixelDataOf(sheet, image.path, host))
    }
    description.defs = description.plan.describe(pixelData)
    return description
  }

  private constructor(
    private readonly subject: Subject,
    private readonly builtInSheet?: Companion,
  ) {
    const { project, levels, path, original, asStored = false } = subject
    const file = original?.file
    this.#version = file?.root.jsonVersion ?? NEWEST_VERSION
    this.#iid = file?.root.iid ?? iidFor(project.name, project.levels[0]?.id)
    this.#uids = new Uids(file?.root.nextUid ?? 1)
    for (const { head } of file?.levels.values() ?? []) this.#uids.claim(head.uid)
    this.#embedded = imagesBeside(path, () => this.losses.count('damaged image', 'damaged images'))
    const { template } = project
    const shared = { version: this.#version, uids: this.#uids }
    const target = {
      ...shared,
      path,
      original: original?.catalog,
      template,
      levels: [...levels.values()],
      savedUid: savedUids(subject),
      losses: this.losses,
    }
    this.plan = new Plan(target, this.#gridSize, this.#fileOf, asStored)
    this.listings = listLevels(project, levels, { ...shared, file, projectIid: this.#iid })
  }

  get #gridSize(): number {
    return this.subject.original?.file.root.defaultGridSize ?? this.subject.project.template.tileWidth
  }

  get #color(): string {
    return `#${(this.subject.project.template.backgroundColor ?? '#696a79').slice(-6).toUpperCase()}`
  }

  readonly #fileOf = (image: ImageRef): string =>
    image.path === BUILT_IN_IMAGE
      ? (this.builtInSheet?.path ?? this.subject.path)
      : this.#embedded.fileFor({ ...image, kept: undefined })

  get companions(): Companion[] {
    return [...(this.builtInSheet ? [this.builtInSheet] : []), ...this.#embedded.companions()]
  }

  get hasWorlds(): boolean {
    const { project, original } = this.subject
    return project.worlds.length > 1 || !!original?.file.root.worlds.length
  }

  get #flags(): readonly string[] {
    const flags = this.subject.original?.file.root.flags ?? ['UseMultilinesType']
    return this.hasWorlds ? [...new Set([...flags, 'MultiWorlds'])] : flags
  }

  worldIid({ id }: World): string {
    return this.subject.original?.file.worlds.some(({ iid }) => iid === id)
      ? id
      : worldIidOf(id, { projectIid: this.#iid })
  }

  /** `defs` is what the file will have. */
  catalogOf(defs: unknown): Catalog {
    const { path } = this.subject
    return new Catalog({
      path,
      iid: this.#iid,
      version: this.#version,
      flags: this.#flags,
      defs: parseWith(definitions, defs, path),
    })
  }

  describer(catalog: Catalog, stored: ReadonlyMap<string, StoredLevel>): LevelDescriber {
    return new LevelDescriber(this.plan, catalog, this.listings, this.subject.levels, stored, this.#fileOf)
  }

  describeLevels(describer: LevelDescriber, ids: Iterable<string>): Map<string, LevelJson> {
    return new Map(
      [...ids]
        .filter((id) => this.subject.levels.has(id))
        .map((id) => [id, describer.describe(id, this.#color)]),
    )
  }

  /** With no definitions and no levels. */
  describeRoot(levels: ReadonlyMap<string, LevelJson>, catalog: Catalog): object {
    const { project, original, path } = this.subject
    const { width, height } = extentOf(project.template)
    const worldShape = (world: World | undefined): object => ({
      worldLayout: Object.entries(LAYOUTS).find(([, layout]) => layout === world?.layout)?.[0] ?? null,
      worldGridWidth: world ? Math.round(world.grid.width) : null,
      worldGridHeight: world ? Math.round(world.grid.height) : null,
      defaultLevelWidth: world ? width : null,
      defaultLevelHeight: world ? height : null,
    })
    const identifiers = identifiersOf(
      project.worlds.map(({ name }) => name),
      original?.file.worlds,
    )
    const backups = original?.file.root.backupRelPath
    const toc = describeContents(project, this.listings, levels, catalog, original?.file.json)
    return {
      __header__: header('LDtk Project JSON'),
      iid: this.#iid,
      jsonVersion: this.#version,
      nextUid: this.#uids.next,
      ...BLANK_PROJECT,
      toc,
      ...worldShape(this.hasWorlds ? undefined : project.worlds[0]),
      defaultGridSize: this.#gridSize,
      defaultEntityWidth: this.#gridSize,
      defaultEntityHeight: this.#gridSize,
      defaultLevelBgColor: this.#color,
      backupRelPath: backups ? absoluteToStored(storedToAbsolute(backups, original.file.path), path) : null,
      flags: this.#flags,
      defs: null,
      levels: [],
      worlds: (this.hasWorlds ? project.worlds : []).map((world, i) => ({
        iid: this.worldIid(world),
        identifier: identifiers[i],
        ...worldShape(world),
        levels: [],
      })),
      dummyWorldIid:
        original?.file.root.dummyWorldIid ??
        (this.hasWorlds ? iidFor(this.#iid, 'dummy') : this.worldIid(project.worlds[0]!)),
    }
  }
}
