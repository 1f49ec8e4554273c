import { BUILT_IN_SLOT } from '../../../level/builtInTiles'
import { flipsOf, makeCell, slotOf, tileIdOf, type Cell } from '../../../level/cell'
import { heroTilesFrom } from '../../../level/heroTiles'
import type { Level } from '../../../level/level'
import { rulesOf } from '../../../level/rules'
import { tilesetOf } from '../../../level/tileRoles'
import type { ImageRef, Tileset } from '../../../level/tileset'
import { mapSkyImage } from '../../../level/towerLook'
import { absoluteToStored } from '../../assets/storedPaths'
import { exactJson } from '../../json/exactJson'
import { ENTITY_ART_SLOT, slotsOf } from '../Catalog'
import { plainLevel, usualCellSize } from '../read/LdtkProject'
import { PLAIN_TILESET } from '../read/readTilesets'
import { SETTINGS_FIELD, SETTINGS_NOTE, settingsOf, type Settings } from '../settings'
import { describeFieldDef, planFields, type Field } from './describeFields'
import { planEntities, planEnums, type Entity, type Enum } from './Entities'
import type { Part } from './layerParts'
import { Layers, valuesOfPart } from './Layers'
import { agreed, identifierOf } from './naming'
import { Sheets, tileNumber, type Sheet } from './Sheets'
import type { Target } from './target'

const joined = (all: readonly Settings[]): Settings =>
  Object.fromEntries(all.flatMap((each) => Object.entries(each)))

function layerSettings(part: Part | undefined): object {
  const { layer, role } = part?.placed ?? {}
  if (layer?.type !== 'tiles') return { locked: false, ...layer, role }
  const usual = part!.rules ? 'never' : 'always'
  const showValues =
    part!.type !== 'IntGrid' || layer.showValues === usual ? undefined : (layer.showValues ?? null)
  return { ...layer, role: layer.rules && part!.type !== 'Tiles' ? layer.role : role, showValues }
}

/** The definitions that a template and some levels make, and the uid of each. */
export class Plan {
  readonly sheets: Sheets
  readonly enums: ReadonlyMap<string, Enum>
  readonly entities: ReadonlyMap<string, Entity>
  readonly levelFields: readonly Field[]
  readonly layers: Layers
  readonly #slots: ReadonlyMap<number, number>

  constructor(
    readonly target: Target,
    /** The project's default, which decides between its layers' sizes. */
    private readonly gridSize: number,
    fileOf: (image: ImageRef) => string,
    asStored: boolean,
  ) {
    const { template, levels, original, uids } = target
    // New rules have their ids already, so nothing else may take those.
    for (const set of [template, ...levels].flatMap(({ ruleSets = [] }) => ruleSets))
      for (const { id } of [...set.groups, ...rulesOf(set)]) uids.next = Math.max(uids.next, id + 1)
    this.sheets = new Sheets(target, fileOf, asStored)
    this.enums = planEnums(target)
    this.entities = planEntities(target, this.sheets, this.enums)
    const inUse = levels.flatMap(({ properties }) => properties)
    this.levelFields = planFields(template.properties, inUse, original?.levelFields ?? [], this.enums, target)
    this.layers = new Layers(target, this.sheets)
    const owners = [
      ...this.sheets.all,
      ...(original?.defs.tilesets ?? []),
      ...this.layers.all.filter(({ parts }) => parts[0]!.type === 'IntGrid'),
    ]
    this.#slots = slotsOf([...new Set(owners.map(({ uid }) => uid))], this.#builtIn)
  }

  get #builtIn(): number | undefined {
    return this.sheets.all.find(({ tileset }) => tileset.slot === BUILT_IN_SLOT)?.uid
  }

  /** With the tiles in its settings as they will be numbered when the file is read. */
  #renumbered(level: Level): Level {
    const renumber = (cell: Cell | undefined): Cell | undefined => {
      const tileset = cell ? tilesetOf(level, cell) : undefined
      const sheet = this.sheets.of(tileset)
      if (!cell || slotOf(cell) === BUILT_IN_SLOT) return cell
      if (sheet)
        return makeCell(
          this.#slots.get(sheet.uid)!,
          tileNumber(sheet, tileset!, tileIdOf(cell)),
          flipsOf(cell),
        )
      if (this.target.original && slotOf(cell) === ENTITY_ART_SLOT) return cell
      this.target.losses.name("the hero's tiles from %", tileset?.name ?? '?')
      return undefined
    }
    return {
      ...mapSkyImage(level, (path) => absoluteToStored(path, this.target.path)),
      heroTiles: heroTilesFrom((pose) => renumber(level.heroTiles?.[pose])),
      cliffTile: renumber(level.cliffTile),
    }
  }

  #cellSetting({ tileWidth }: Level, usual?: number): Settings {
    const layers = this.layers.all.map(({ parts }) => parts[0]!)
    return tileWidth === (usual ?? usualCellSize(layers, this.gridSize)) ? {} : { cell: tileWidth }
  }

  #sharedSettings(): Settings {
    const { template } = this.target
    const ofTiles = (uid: number, tileset: Tileset | undefined, sheet?: Sheet): Settings[] =>
      Object.entries(tileset?.tiles ?? {}).map(([id, tile]) =>
        settingsOf(tile, {}, 'tile', uid, sheet ? tileNumber(sheet, tileset!, Number(id)) : Number(id)),
      )
    const named = (name: string | undefined): string | undefined => name && identifierOf(name)
    return joined([
      { ...(this.#builtIn !== undefined && { builtIn: this.#builtIn }) },
      this.#cellSetting(template),
      settingsOf(this.#renumbered(template), plainLevel(), 'level'),
      ...this.sheets.all
        .filter(({ uid }) => uid !== this.#builtIn)
        .flatMap((sheet) => [
          settingsOf(sheet.tileset, PLAIN_TILESET, 'tileset', sheet.uid),
          ...ofTiles(sheet.uid, sheet.tileset, sheet),
        ]),
      ...this.layers.all.flatMap((layer) => [
        settingsOf(
          layerSettings(this.layers.partIn(template, layer)),
          layerSettings(undefined),
          'layer',
          layer.uid,
        ),
        ...ofTiles(
          layer.uid,
          agreed(layer.parts.map(valuesOfPart), (each) => each?.tiles),
        ),
      ]),
      ...[...this.entities.values()].map(({ uid, type }) =>
        settingsOf(
          { ...type, linkProperty: named(type.linkProperty), matchProperty: named(type.matchProperty) },
          { role: 'none' },
          'type',
          uid,
        ),
      ),
    ])
  }

  /** Where a level differs from the template. */
  settingsIn(level: Level): Settings {
    const { template } = this.target
    return joined([
      this.#cellSetting(level, template.tileWidth),
      settingsOf(this.#renumbered(level), this.#renumbered(template), 'level'),
      ...this.layers.all.flatMap((layer) => {
        const part = this.layers.partIn(level, layer)
        return part
          ? [
              settingsOf(
                layerSettings(part),
                layerSettings(this.layers.partIn(template, layer)),
                'layer',
                layer.uid,
              ),
            ]
          : []
      }),
    ])
  }

  #describeSettingsField(): object[] {
    const { original, levels, uids } = this.target
    const shared = this.#sharedSettings()
    const isNeeded = [shared, ...levels.map((level) => this.settingsIn(level))].some(
      (settings) => Object.keys(settings).length > 0,
    )
    if (!isNeeded && !original?.settingsField) return []
    const uid = original?.settingsField?.uid ?? uids.fresh()
    return [
      describeFieldDef(
        { uid, identifier: SETTINGS_FIELD, kind: 'String', doc: SETTINGS_NOTE + exactJson(shared) },
        this.target,
      ),
    ]
  }

  describe(pixelData: ReadonlyMap<Sheet, unknown>): object {
    const enums = [...this.enums.values()]
    const valuesOf = (uid: number): readonly string[] | undefined =>
      enums.find((each) => each.uid === uid)?.values
    return {
      layers: this.layers.all.map((layer) => this.layers.describe(layer, this.levelFields)),
      entities: [...this.entities.values()].map(({ json }) => json),
      tilesets: this.sheets.all.map((sheet) => this.sheets.describe(sheet, valuesOf, pixelData.get(sheet))),
      enums: enums.filter(({ isExternal }) => !isExternal).map(({ json }) => json),
      externalEnums: enums.filter(({ isExternal }) => isExternal).map(({ json }) => json),
      levelFields: [...this.levelFields.map(({ json }) => json), ...this.#describeSettingsField()],
    }
  }
}
