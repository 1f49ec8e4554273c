import { emptyGrid } from '../../../level/cellGrid'
import { createLevel } from '../../../level/createLevel'
import type { Size } from '../../../level/geometry'
import { withLaidTiles } from '../../../level/laidTiles'
import type { Layer } from '../../../level/layer'
import type { Level } from '../../../level/level'
import type { ObjectType } from '../../../level/levelObject'
import { LIMITS, sizeProblem } from '../../../level/limits'
import { gridCovering, pixelExtent } from '../../../level/ownGrid'
import type { RuleSet } from '../../../level/rules'
import type { ImageRef, Tileset } from '../../../level/tileset'
import { groupBy } from '../../../plainValues'
import type { Project } from '../../../project/project'
import type { Opened, Source } from '../../format'
import { KeyError, withLineNumbers } from '../../json/KeyError'
import { levelProblem } from '../../levelProblem'
import type { ProjectHost } from '../../projectFormat'
import { Catalog, dressingIdOf, ENTITY_ART_SLOT, LEVEL_ART_SLOT, tilesetUidOf } from '../Catalog'
import { fieldValues, readDefaults, readField } from '../fields'
import { LdtkFile, type StoredLevel } from '../LdtkFile'
import { pixelDataOf } from '../pixelData'
import type { LayerDef, TilesetDef } from '../schema'
import { readSettings, refuseUnsoundSettings, withLevelSettings, type Settings } from '../settings'
import { EntityArt } from './EntityArt'
import { projectOfFile } from './projectOfFile'
import { readBackground } from './readBackground'
import { fieldReading, readEntities, readType } from './readEntities'
import { hasRules, layerSources, readLayer, storedTiles, type LayerSource } from './readLayers'
import { readRuleSet, ruleSetIdOf } from './readRules'
import { readSheet, readValues } from './readTilesets'

/** A level as it is where no setting says otherwise. LDtk's art brings its own shadows. */
export function plainLevel(): Level {
  const level = createLevel({ width: 1, height: 1, tilesets: [], layers: [] })
  return { ...level, shadows: { ...level.shadows, enabled: false } }
}

/** The level's own cells are those that play goes by: the IntGrid layers', if there are any. */
export function usualCellSize(
  all: readonly Pick<LayerDef, 'type' | 'gridSize'>[],
  defaultGridSize: number,
): number {
  const values = all.filter(({ type }) => type === 'IntGrid')
  const layers = values.length > 0 ? values : all.filter(({ type }) => type !== 'Entities')
  const bySize = [...groupBy(layers, ({ gridSize }) => gridSize)]
  if (bySize.length === 0 || bySize.some(([size]) => size === defaultGridSize)) return defaultGridSize
  return bySize.toSorted(([a, ofA], [b, ofB]) => ofB.length - ofA.length || b - a)[0]![0]
}

/** An LDtk file as a Belfry project, whose levels are read when they are asked for. */
export class LdtkProject {
  readonly catalog: Catalog
  readonly warnings = new Set<string>()
  project!: Project
  readonly #sheets = new Map<number, Tileset>()
  readonly #images = new Map<number, ImageRef>()
  readonly #art: EntityArt

  static async open(source: Source, host: ProjectHost): Promise<LdtkProject> {
    const file = await LdtkFile.open(source, host)
    return withLineNumbers(source, async () => {
      const opened = new LdtkProject(file, host)
      opened.project = projectOfFile(file, await opened.#readTemplate())
      return opened
    })
  }

  private constructor(
    readonly file: LdtkFile,
    private readonly host: ProjectHost,
  ) {
    const { iid, jsonVersion: version, flags, defs } = file.root
    this.catalog = new Catalog({ path: file.path, iid: iid ?? '', version, flags, defs })
    this.#art = new EntityArt(ENTITY_ART_SLOT, this.#images, host)
  }

  async readLevel(iid: string): Promise<Opened> {
    return this.levelFrom(await this.file.level(iid))
  }

  levelFrom(stored: StoredLevel): Promise<Opened> {
    return stored.placing(async () => {
      const { catalog } = this
      const { template } = this.project
      const { body } = stored
      const warnings: string[] = []
      const fields = fieldValues(catalog.defs.levelFields, body.fieldInstances, 'fieldInstances')
      const text = fields.find(({ def }) => def === catalog.settingsField)?.value
      const own = readSettings(typeof text === 'string' ? text : null, '', 'fieldInstances')
      const settings = { ...catalog.settings, ...own }
      const sized = this.#sized(template, { width: body.pxWid, height: body.pxHei }, settings, 'pxWid')
      const sources = layerSources(body.layerInstances, pixelExtent(sized), catalog)
      const reading = await fieldReading(stored, this.file, catalog)
      const art = this.#art.forLevel(LEVEL_ART_SLOT)
      const layers: Layer[] = await readBackground(body, catalog, this.host, (warning) =>
        warnings.push(warning),
      )
      const dressed: [Layer, LayerSource][] = []
      for (const source of sources) {
        const read = readLayer(source, sources, sized, catalog, settings)
        const last = read.at(-1)!
        const cellSize = source.def.gridSize === sized.tileWidth ? undefined : source.def.gridSize
        if (last.type === 'objects')
          layers.push({
            ...last,
            objects: await readEntities(stored, source, { ...reading, cellSize }, art),
          })
        else layers.push(...read)
        if (source.def.type === 'Tiles' || hasRules(source.def)) dressed.push([last, source])
      }
      const bare: Level = {
        ...withLevelSettings(sized, own, this.file.path),
        name: body.identifier,
        backgroundColor: body.bgColor?.toLowerCase() ?? template.backgroundColor,
        tilesets: [
          ...new Set([...template.tilesets, ...(await this.#sheetsOf(sources))]),
          ...art.tilesets('Entities of this level'),
        ],
        ...this.#ruleSetsOf(sources, template.ruleSets),
        layers,
        properties: fields
          .filter(({ def }) => def !== catalog.settingsField)
          .map(({ def, value }) => readField(def, value, reading)),
        nextObjectId: [...stored.objectIds.values()].reduce((next, id) => Math.max(next, id + 1), 1),
      }
      const problem = levelProblem(bare)
      if (problem) throw new KeyError('', problem, '')
      if (Object.keys(own).length > 0) refuseUnsoundSettings(bare, this.file.path, 'fieldInstances')
      const level = dressed.reduce(
        (soFar, [layer, source]) =>
          layer.type === 'tiles'
            ? withLaidTiles(soFar, layer.id, storedTiles(source, layer.cells, catalog))
            : soFar,
        bare,
      )
      return { level, warnings }
    })
  }

  #sized(level: Level, extent: Size, settings: Settings, place: string): Level {
    const { cell } = settings
    const isStated =
      typeof cell === 'number' && Number.isInteger(cell) && cell >= 1 && cell <= LIMITS.imageSide
    const side = isStated ? cell : usualCellSize(this.catalog.defs.layers, this.file.root.defaultGridSize)
    const { width, height } = gridCovering(extent, { width: side, height: side })
    const problem = sizeProblem({ width, height }, 1)
    if (problem) throw new KeyError(this.file.path, problem, place)
    const trim = { width: width * side - extent.width, height: height * side - extent.height }
    return {
      ...level,
      width,
      height,
      tileWidth: side,
      tileHeight: side,
      trim,
      heights: emptyGrid({ width, height }),
    }
  }

  async #sheet(uid: number): Promise<Tileset> {
    const def = this.catalog.tileset(uid)
    if (!this.#sheets.has(uid))
      this.#sheets.set(
        uid,
        await readSheet(def, this.catalog, this.host, (warning) => this.warnings.add(warning)),
      )
    return this.#sheets.get(uid)!
  }

  /** Rules need to know, and LDtk too works it out from the image where a file doesn't say. */
  async #findOpaqueTiles(def: TilesetDef): Promise<void> {
    const image = this.#images.get(def.uid)
    const hasUser = this.catalog.defs.layers.some(
      (layer) => hasRules(layer) && tilesetUidOf(layer) === def.uid,
    )
    if (image && hasUser) def.cachedPixelData ??= await pixelDataOf(def, image.path, this.host)
  }

  async #sheetsOf(sources: readonly LayerSource[]): Promise<Tileset[]> {
    const sheets: Tileset[] = []
    for (const { tileset } of sources) if (tileset) sheets.push(await this.#sheet(tileset.uid))
    return sheets
  }

  #ruleSetsOf(sources: readonly LayerSource[], known: readonly RuleSet[] = []): Pick<Level, 'ruleSets'> {
    const more = sources
      .filter(
        ({ def, tileset }) => hasRules(def) && !known.some(({ id }) => id === ruleSetIdOf(def, tileset)),
      )
      .map(({ def, tileset }) => readRuleSet(def, tileset, this.catalog, this.file.root.nextUid))
    return more.length > 0 ? { ruleSets: [...known, ...more] } : {}
  }

  async #readTemplate(): Promise<Level> {
    const { catalog, file } = this
    const { defs, settings } = catalog
    const [world] = file.worlds
    const extent = { width: world!.defaultLevelWidth, height: world!.defaultLevelHeight }
    const sized = this.#sized(
      withLevelSettings(plainLevel(), settings, file.path),
      extent,
      settings,
      'defaultLevelWidth',
    )
    const sources = layerSources([], extent, catalog)
    const tilesets: Tileset[] = []
    for (const { uid, relPath, embedAtlas } of defs.tilesets) {
      const hasArt = relPath !== null && embedAtlas === null
      // A sheet of placeholders is only worth listing where a layer is painted with it.
      if (!hasArt && !defs.layers.some((layer) => tilesetUidOf(layer) === uid)) continue
      tilesets.push(await this.#sheet(uid))
      if (hasArt) this.#images.set(uid, tilesets.at(-1)!.sheet!.image)
      await this.#findOpaqueTiles(catalog.tileset(uid))
    }
    const objectTypes: ObjectType[] = []
    for (const [i, def] of defs.entities.entries())
      objectTypes.push(await readType(def, `defs.entities[${i}]`, catalog, this.#art))
    const values = defs.layers.filter(({ type }) => type === 'IntGrid').map((def) => readValues(def, catalog))
    const template: Level = {
      ...sized,
      backgroundColor: file.root.defaultLevelBgColor.toLowerCase(),
      tilesets: [...values, ...tilesets, ...this.#art.tilesets('Entities')],
      layers: sources.flatMap((source) => readLayer(source, sources, sized, catalog, settings)),
      ...this.#ruleSetsOf(sources),
      objectTypes,
      enums: [...defs.enums, ...defs.externalEnums].map((def) => ({
        name: def.identifier,
        values: def.values.map(({ id }) => id),
      })),
      properties: readDefaults(catalog.levelFields, catalog, 'defs.levelFields'),
      nextLayerId: dressingIdOf(defs.layers.reduce((next, { uid }) => Math.max(next, uid), 0)) + 1,
    }
    const problem = levelProblem(template)
    if (problem) throw new KeyError(file.path, problem, 'defs')
    if (catalog.settingsField) refuseUnsoundSettings(template, file.path, 'defs.levelFields')
    return template
  }
}
