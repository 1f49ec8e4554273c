import { flipsOf } from '../../../level/cell'
import type { Point, Size } from '../../../level/geometry'
import type { ImageLayer } from '../../../level/layer'
import { layersOfType } from '../../../level/layerTree'
import type { Level } from '../../../level/level'
import type { LevelObject } from '../../../level/levelObject'
import { localBounds } from '../../../level/objectOutline'
import { pixelExtent } from '../../../level/ownGrid'
import type { PropertyValue } from '../../../level/property'
import type { ImageRef } from '../../../level/tileset'
import { fieldOf, sameJson } from '../../../plainValues'
import type { LevelEntry } from '../../../project/project'
import { pixelsPerCell } from '../../../views/objectPixels'
import { absoluteToStored } from '../../assets/storedPaths'
import { exactJson } from '../../json/exactJson'
import type { Catalog } from '../Catalog'
import { kindOf, tileOfField } from '../fields'
import { iidFor, iidOfLayer, iidOfObject, usualObjectId } from '../iids'
import { fieldValuesIn, type StoredLevel } from '../LdtkFile'
import { FIT_BY_BG_POS } from '../read/readBackground'
import type { LayerDef } from '../schema'
import {
  describeField,
  smartColor,
  takesDefault,
  unlessDefault,
  valueFor,
  type FieldInstanceJson,
  type FieldWriting,
} from './describeFields'
import { describeLayerInstance } from './describeLayerInstance'
import { typeNameOf } from './Entities'
import { backgroundOf } from './levelLosses'
import type { Plan } from './Plan'

/** A level's place in the file. */
export interface Listing {
  readonly entry: LevelEntry
  readonly iid: string
  readonly uid: number
  readonly identifier: string
  readonly worldIid: string
  readonly isLinear: boolean
  readonly neighbours: readonly object[]
}

export interface Address {
  readonly entityIid: string
  readonly layerIid: string
  readonly levelIid: string
  readonly worldIid: string
}

export interface EntityJson {
  readonly iid: string
  readonly defUid: number
  readonly px: readonly number[]
  readonly width: number
  readonly height: number
  readonly fieldInstances: readonly FieldInstanceJson[]
}

export interface LevelJson {
  readonly layerInstances: readonly {
    readonly iid: string
    readonly entityInstances: readonly EntityJson[]
  }[]
}

/** LDtk's cells are square. */
export function extentOf(level: Level): Size {
  const isPlain = level.layout.kind === 'orthogonal' && level.tileWidth === level.tileHeight
  return isPlain
    ? pixelExtent(level)
    : { width: level.width * level.tileWidth, height: level.height * level.tileWidth }
}

const hex = (color: string): string => `#${color.slice(-6).toUpperCase()}`

function lightened(color: string): string {
  return color.replaceAll(/\w\w/g, (pair) =>
    Math.round(0.55 * parseInt(pair, 16) + 0.45 * 255)
      .toString(16)
      .toUpperCase(),
  )
}

function describeBackground(
  layer: ImageLayer | undefined,
  extent: Size,
  relPath: (image: ImageRef) => string,
): object {
  const { mode, anchor } = layer?.fit ?? {
    mode: layer?.repeatX || layer?.repeatY ? 'repeat' : 'crop',
    anchor: { x: 0, y: 0 },
  }
  if (!layer?.image) return { bgRelPath: null, bgPos: null, bgPivotX: 0.5, bgPivotY: 0.5, __bgPos: null }
  const { width, height } = layer.image
  const zooms = [extent.width / width, extent.height / height]
  const even = mode === 'contain' ? Math.min(...zooms) : mode === 'cover' ? Math.max(...zooms) : 1
  const [zoomX, zoomY] = (mode === 'stretch' ? zooms : [even, even]) as [number, number]
  const [w, h] = [Math.min(width, extent.width / zoomX), Math.min(height, extent.height / zoomY)]
  const placed = {
    topLeftPx: [
      Math.trunc(anchor.x * (extent.width - w * zoomX)),
      Math.trunc(anchor.y * (extent.height - h * zoomY)),
    ],
    scale: [zoomX, zoomY],
    cropRect: [anchor.x * (width - w), anchor.y * (height - h), w, h],
  }
  return {
    bgRelPath: relPath(layer.image),
    bgPos: [...FIT_BY_BG_POS].find(([, each]) => each === mode)?.[0] ?? 'Unscaled',
    bgPivotX: anchor.x,
    bgPivotY: anchor.y,
    __bgPos: width > 0 && height > 0 ? placed : null,
  }
}

/** Describes levels by the definitions that the file has, so that their derived keys follow even what Belfry ignores. */
export class LevelDescriber {
  readonly #addresses = new Map<string, ReadonlyMap<number, Address>>()

  /** The maps are by the entries' ids. `levels` holds those to describe, and those that they link to. */
  constructor(
    private readonly plan: Plan,
    private readonly catalog: Catalog,
    private readonly listings: ReadonlyMap<string, Listing>,
    private readonly levels: ReadonlyMap<string, Level>,
    private readonly stored: ReadonlyMap<string, StoredLevel>,
    private readonly fileOf: (image: ImageRef) => string,
  ) {}

  #layerIid(id: string, uid: number): string {
    const [{ iid }, { layers }] = [this.listings.get(id)!, this.plan]
    const instances = this.stored.get(id)?.body.layerInstances ?? []
    const stored = instances.find(({ layerDefUid }) => layerDefUid === uid)
    if (stored) return stored.iid ?? iidFor(iid, uid)
    const part = layers.partIn(
      this.levels.get(id)!,
      layers.all.find((layer) => layer.uid === uid)!,
    )
    // A layer with several tilesets falls into parts, of which one has its name.
    const own =
      part?.isMadeHere && part.name === part.placed.layer.name && iidOfLayer(iid, part.placed.layer.id)
    return own && !instances.some((instance) => instance.iid === own) ? own : iidFor(iid, uid)
  }

  /** By object id. */
  addressesIn(id: string): ReadonlyMap<number, Address> {
    const [level, listing] = [this.levels.get(id), this.listings.get(id)]
    if (!level || !listing) return new Map()
    if (this.#addresses.has(id)) return this.#addresses.get(id)!
    const iids = new Map(
      [...(this.stored.get(id)?.objectIds ?? [])].map(([iid, objectId]) => [objectId, iid]),
    )
    const addresses = new Map<number, Address>()
    for (const { layer } of layersOfType(level, 'objects')) {
      const place = {
        layerIid: this.#layerIid(id, this.plan.layers.holding(level, layer.id)!.uid),
        levelIid: listing.iid,
        worldIid: listing.worldIid,
      }
      for (const object of layer.objects)
        addresses.set(object.id, {
          entityIid: iids.get(object.id) ?? iidOfObject(listing.iid, object.id),
          ...place,
        })
    }
    this.#addresses.set(id, addresses)
    return addresses
  }

  /** A reference that the file has already stays as it is, if its entity was missing or its level can't be read. */
  #unresolved(home: string, level: string, objectId: number): unknown {
    const body = this.stored.get(home)?.body
    if (!body || (!this.listings.has(level) && this.stored.has(level))) return null
    const isMeant = (value: unknown): boolean => {
      const iid = fieldOf(value, 'entityIid')
      if (typeof iid !== 'string' || fieldOf(value, 'levelIid') !== level) return false
      return usualObjectId(level, iid) === objectId && !this.stored.get(level)?.objectIds.has(iid)
    }
    return fieldValuesIn(body).find(isMeant) ?? null
  }

  #fieldWriting(home: string): FieldWriting {
    const referenceTo = ({ level = home, value }: PropertyValue & { type: 'object' }): unknown =>
      this.addressesIn(level).get(value) ?? this.#unresolved(home, level, value)
    return { catalog: this.catalog, target: this.plan.target, referenceTo }
  }

  #describeEntity(id: string, object: LevelObject, { gridSize }: LayerDef): EntityJson {
    const { catalog, plan } = this
    const [level, { entry, isLinear }] = [this.levels.get(id)!, this.listings.get(id)!]
    const { uid, type, fields } = plan.entities.get(typeNameOf(level, object))!
    const def = catalog.entity(uid)
    const writing = this.#fieldWriting(id)
    const fieldInstances = def.fieldDefs.map((field) => {
      const named = ({ name }: { name: string }): boolean =>
        name === fields.find((each) => each.uid === field.uid)?.name
      const inherited = takesDefault(kindOf(field)!, field.isArray) ? undefined : type.properties.find(named)
      return describeField(
        field,
        valueFor(field, object.properties.find(named) ?? inherited, writing),
        catalog,
      )
    })
    const shown = def.fieldDefs
      .map((field, i) => tileOfField(field, fieldInstances[i]!.__value, catalog))
      .find(Boolean)
    const tile = shown ?? catalog.rectOf(def, def.tilesetId)
    const choosesTile = def.fieldDefs.some(({ editorDisplayMode }) => editorDisplayMode === 'EntityTile')
    if (
      object.shape === 'tile' &&
      !choosesTile &&
      (flipsOf(object.cell) || !sameJson(plan.sheets.rectOf(level, object.cell), tile))
    )
      plan.target.losses.count("object's own tile or mirroring", "objects' own tiles or mirroring")
    const pitch = pixelsPerCell(level)
    const zoom: Point = { x: level.tileWidth / pitch.width, y: level.tileWidth / pitch.height }
    const bounds = localBounds(level, object)
    // LDtk has no points, so one becomes a box around its place.
    const box =
      object.shape === 'point'
        ? { x: -def.width / 2, y: -def.height / 2, width: def.width, height: def.height }
        : bounds
    const [width, height] = [Math.round(box.width * zoom.x), Math.round(box.height * zoom.y)]
    const x = Math.round((object.x + box.x) * zoom.x + def.pivotX * width) + 0
    const y = Math.round((object.y + box.y) * zoom.y + def.pivotY * height) + 0
    const cellOf = (at: number, pivot: number): number =>
      Math.trunc((pivot === 1 ? at - 1 : at) / gridSize) + 0
    const described = {
      __identifier: def.identifier,
      __grid: [cellOf(x, def.pivotX), cellOf(y, def.pivotY)],
      __pivot: [def.pivotX, def.pivotY],
      __tags: def.tags,
      __tile:
        tile && catalog.isBefore('1.0')
          ? { tilesetUid: tile.tilesetUid, srcRect: [tile.x, tile.y, tile.w, tile.h] }
          : tile,
      __smartColor: smartColor(def.fieldDefs, fieldInstances, catalog) ?? def.color,
      iid: this.addressesIn(id).get(object.id)!.entityIid,
      width,
      height,
      defUid: uid,
      px: [x, y],
      fieldInstances,
      ...(!isLinear &&
        !catalog.isBefore('1.3.4') && {
          __worldX: Math.round(entry.x) + x,
          __worldY: Math.round(entry.y) + y,
        }),
    }
    return described
  }

  #describeFields(id: string): FieldInstanceJson[] {
    const { catalog, plan } = this
    const level = this.levels.get(id)!
    return catalog.defs.levelFields.map((def) => {
      if (def === catalog.settingsField) {
        const settings = plan.settingsIn(level)
        return describeField(def, Object.keys(settings).length > 0 ? exactJson(settings) : undefined, catalog)
      }
      const property = level.properties.find(
        ({ name }) => name === plan.levelFields.find(({ uid }) => uid === def.uid)?.name,
      )
      return describeField(def, unlessDefault(def, valueFor(def, property, this.#fieldWriting(id))), catalog)
    })
  }

  describe(id: string, usualColor: string): LevelJson {
    const { catalog, plan } = this
    const level = this.levels.get(id)!
    const { entry, iid, uid, identifier, isLinear, neighbours } = this.listings.get(id)!
    const head = this.stored.get(id)?.listed.head
    const extent = extentOf(level)
    const fieldInstances = this.#describeFields(id)
    const color = hex(level.backgroundColor ?? usualColor)
    const parts = plan.layers.rewiredParts(level)
    const layerInstances = plan.layers.all.map((layer) => {
      const [def, part] = [catalog.layer(layer.uid), parts.get(layer)]
      const site = { def, layer, part, iid: this.#layerIid(id, layer.uid), levelUid: uid, extent }
      const objects = part?.placed.layer.type === 'objects' ? part.placed.layer.objects : []
      const entityInstances = objects.map((object) => this.#describeEntity(id, object, def))
      return { ...describeLayerInstance(site, plan, catalog), iid: site.iid, entityInstances }
    })
    const described = {
      identifier,
      iid,
      uid,
      worldX: isLinear ? -1 : Math.round(entry.x),
      worldY: isLinear ? -1 : Math.round(entry.y),
      worldDepth: entry.depth,
      pxWid: extent.width,
      pxHei: extent.height,
      __bgColor: color,
      bgColor: color === hex(usualColor) ? null : color,
      // Otherwise LDtk would put its own name back.
      useAutoIdentifier: head?.identifier === identifier && head.useAutoIdentifier,
      ...describeBackground(backgroundOf(level), extent, (image) =>
        absoluteToStored(this.fileOf(image), plan.target.path),
      ),
      __smartColor: lightened(smartColor(catalog.defs.levelFields, fieldInstances, catalog) ?? color),
      externalRelPath: null,
      fieldInstances,
      layerInstances,
      __neighbours: neighbours,
    }
    return described
  }
}
