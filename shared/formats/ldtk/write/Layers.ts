import type { Level } from '../../../level/level'
import type { RuleSet } from '../../../level/rules'
import type { Tileset } from '../../../level/tileset'
import { valuesOf, valueTilesetOf } from '../../../level/values'
import { groupBy } from '../../../plainValues'
import { anchorShift, tilesetUidOf } from '../Catalog'
import { ruleSetIdOf } from '../read/readRules'
import type { LayerDef } from '../schema'
import { isBefore } from '../version'
import { BLANK_LAYER } from './blanks'
import type { Field } from './describeFields'
import { describeGroups, fitsVersion } from './describeRules'
import { partsOf, type Part } from './layerParts'
import { agreed, identifiersOf } from './naming'
import type { Sheet, Sheets } from './Sheets'
import type { Target } from './target'

/** Keeps a rule's uid apart from another layer's, by a step that is the same at every save. */
const UIDS_PER_LAYER = 10_000

export interface SharedLayer {
  readonly uid: number
  readonly identifier: string
  readonly stored: LayerDef | undefined
  /** The template's first, if it has one. */
  readonly parts: readonly Part[]
  /** The uids of its rules and groups, where they aren't their ids. */
  readonly ruleUids: Map<number, number>
}

const idsIn = ({ groups }: RuleSet): number[] =>
  groups.flatMap((group) => [group, ...group.rules].map(({ id }) => id))

/** One order for all the levels' layers. The first list has its way, and the others' keys join their neighbours. */
function mergedOrder(orders: readonly (readonly string[])[]): string[] {
  const merged: string[] = []
  for (const order of orders) {
    for (const [i, key] of order.entries())
      if (!merged.includes(key))
        merged.splice(i === order.length - 1 ? merged.length : merged.indexOf(order[i - 1]!) + 1, 0, key)
  }
  return merged
}

export function valuesOfPart({ level, placed: { layer } }: Part): Tileset | undefined {
  return layer.type === 'tiles' ? valueTilesetOf(level, layer) : undefined
}

/** In LDtk every level has the same layers, so a project has each that any of its levels has. */
export class Layers {
  /** Top first. */
  readonly all: readonly SharedLayer[]
  readonly #parts = new Map<Level, readonly Part[]>()
  readonly #byKey = new Map<string, SharedLayer>()

  constructor(
    private readonly target: Target,
    private readonly sheets: Sheets,
  ) {
    const { template, levels, original, uids, losses } = target
    const stored = original?.defs.layers ?? []
    const lists = [template, ...levels].map((level) => {
      if (!this.#parts.has(level)) this.#parts.set(level, partsOf(level, sheets, target))
      return this.#parts.get(level)!
    })
    const byKey = groupBy(lists.flat(), ({ key }) => key)
    const inLevels = new Set(lists.slice(1).flatMap((parts) => parts.map(({ key }) => key)))
    const orders = lists.map((parts) => parts.map(({ key }) => key))
    const isReordered = (order: readonly string[]): boolean =>
      order.filter((key) => orders[0]!.includes(key)).join('\n') !==
      orders[0]!.filter((key) => order.includes(key)).join('\n')
    const keys = mergedOrder([orders.find(isReordered) ?? [], ...orders])
      .filter((key) => levels.length === 0 || inLevels.has(key))
      .toReversed()
    const names = keys.map((key) => agreed(byKey.get(key)!, ({ name }) => name).name)
    const identifiers = identifiersOf(names, stored)
    const marked = new Set(keys.map((key) => byKey.get(key)![0]!.stored))
    this.all = keys.map((key, i) => {
      const parts = byKey.get(key)!
      const { type, gridSize } = parts[0]!
      const isItsDef = (def: LayerDef): boolean =>
        !marked.has(def) &&
        def.identifier === identifiers[i] &&
        def.type === type &&
        def.gridSize === gridSize
      const def = parts[0]!.stored ?? stored.find(isItsDef)
      if (identifiers[i] !== names[i]) losses.name('the spelling of %', names[i]!)
      if (parts[0]!.stored && orders.slice(1).some((order) => !order.includes(key)))
        losses.name(
          'the deletion of the layers %: other levels have them, so here they stay, empty',
          names[i]!,
        )
      const layer = {
        uid: def?.uid ?? uids.fresh(),
        identifier: identifiers[i]!,
        stored: def,
        parts,
        ruleUids: new Map(),
      }
      this.#byKey.set(key, layer)
      return layer
    })
    this.#numberRules()
  }

  /** The ids of rules seed their dice, so they are kept wherever that leaves each uid to one rule. */
  #numberRules(): void {
    const { uids } = this.target
    const storedIds = ({ stored }: SharedLayer): number[] =>
      stored?.autoRuleGroups.flatMap((group) => [group, ...group.rules].map(({ uid }) => uid)) ?? []
    for (const layer of this.all) for (const uid of storedIds(layer)) uids.claim(uid)
    for (const layer of this.all) {
      const stored = new Set(storedIds(layer))
      for (const id of new Set(layer.parts.flatMap(({ rules }) => (rules ? idsIn(rules) : [])))) {
        const apart = id + UIDS_PER_LAYER * (layer.uid + 1)
        if (stored.has(apart)) layer.ruleUids.set(id, apart)
        else if (!stored.has(id) && !uids.claim(id))
          layer.ruleUids.set(id, uids.claim(apart) ? apart : uids.fresh())
      }
    }
  }

  partIn(level: Level, layer: SharedLayer): Part | undefined {
    return this.#parts.get(level)?.find(({ key }) => this.#byKey.get(key) === layer)
  }

  /** The one that a level's layer with this id belongs to. */
  holding(level: Level, id: unknown): SharedLayer | undefined {
    if (id === undefined) return undefined
    const part = this.#parts
      .get(level)
      ?.find(({ placed, tiles }) => placed.layer.id === id || tiles?.layer.id === id)
    return part && this.#byKey.get(part.key)
  }

  /** The tileset that its definition names. A level may have another. */
  #sheetOf({ stored, parts }: SharedLayer): Sheet | undefined {
    const usual = this.sheets.all.find(({ uid }) => stored && uid === tilesetUidOf(stored))
    const spare = stored ? undefined : this.sheets.all[0]
    if (parts[0]!.type === 'Tiles') return usual ?? parts.find(({ sheet }) => sheet)?.sheet ?? spare
    const dressing = this.#dressing(parts)
    if (!dressing) return undefined
    const isOverride = stored && dressing.rules!.id.startsWith(`${ruleSetIdOf(stored, undefined)}-`)
    return isOverride ? usual : (dressing.sheet ?? spare)
  }

  #dressing(parts: readonly Part[]): Part | undefined {
    const rulesOf = ({ level, rules }: Part): unknown =>
      rules && [
        describeGroups(level, rules, this.sheets, (id) => id, '1.5'),
        rules.biomeProperty,
        rules.tilePivot,
      ]
    const part = agreed(
      parts.filter((each, i) => i === 0 || each.rules !== parts[0]!.rules),
      rulesOf,
    )
    return part.rules && part
  }

  #describeValues({ parts, stored }: SharedLayer): object {
    const tileset = agreed(parts.map(valuesOfPart), (each) => each && [valuesOf(each), each.valueGroups])
    const hex = (color: string): string => `#${color.slice(-6).toUpperCase()}`
    // Values are listed in the designer's order, which isn't that of their numbers.
    const rank = (id: number): number => stored?.intGridValues.findIndex(({ value }) => value === id) ?? -1
    const values = (tileset ? valuesOf(tileset) : []).toSorted(
      (a, b) => (rank(a.id) >>> 0) - (rank(b.id) >>> 0),
    )
    return {
      intGridValues: values.map(({ id, name, color, group }) => ({
        value: id,
        identifier: name || null,
        color: hex(color),
        tile: null,
        groupUid: group,
      })),
      intGridValuesGroups: (tileset?.valueGroups ?? []).map(({ id, name, color }) => ({
        uid: id,
        identifier: name || null,
        color: color ? hex(color) : null,
      })),
    }
  }

  describe(layer: SharedLayer, levelFields: readonly Field[]): object {
    const { version, losses } = this.target
    const { uid, identifier, stored, parts, ruleUids } = layer
    const { type, gridSize, placed } = parts[0]!
    const shown = (part: Part): Part['placed'] => part.tiles ?? part.placed
    const { opacity } = shown(agreed(parts, (part) => shown(part).opacity))
    const { parallax = { x: 1, y: 1 } } = shown(agreed(parts, (part) => shown(part).layer.parallax)).layer
    const [sheet, dressing] = [this.#sheetOf(layer), this.#dressing(parts)]
    const wiring = agreed(
      parts.map(({ level, tiles, rules }) => {
        const { source, avoids } = (rules && tiles!.layer.rules) ?? {}
        return [source, avoids].map((id) => this.holding(level, id)?.uid ?? null)
      }),
    )
    const pivot = dressing?.rules!.tilePivot ?? { x: stored?.tilePivotX ?? 0, y: stored?.tilePivotY ?? 0 }
    const shift = anchorShift(
      { type, gridSize, tilePivotX: pivot.x, tilePivotY: pivot.y },
      type === 'IntGrid' ? undefined : sheet,
    )
    if (dressing && !fitsVersion(dressing.rules!, version))
      losses.name(
        `some choices in the rules of %, which need LDtk 1.5 and not this project's ${version}`,
        identifier,
      )
    const tilesetUid = sheet?.uid ?? null
    return {
      __type: type,
      identifier,
      type,
      uid,
      gridSize,
      ...BLANK_LAYER,
      displayOpacity: opacity,
      pxOffsetX: stored?.pxOffsetX ?? Math.round(placed.offset.x - shift.x),
      pxOffsetY: stored?.pxOffsetY ?? Math.round(placed.offset.y - shift.y),
      parallaxFactorX: Number((1 - parallax.x).toFixed(10)),
      parallaxFactorY: Number((1 - parallax.y).toFixed(10)),
      autoTilesKilledByOtherLayerUid: wiring[1],
      ...this.#describeValues(layer),
      autoRuleGroups: dressing
        ? describeGroups(
            dressing.level,
            dressing.rules!,
            this.sheets,
            (id) => ruleUids.get(id) ?? id,
            version,
            stored,
          )
        : [],
      autoSourceLayerDefUid: type === 'AutoLayer' ? wiring[0] : null,
      ...(isBefore(version, '1.2') && { autoTilesetDefUid: type === 'Tiles' ? null : tilesetUid }),
      tilesetDefUid: isBefore(version, '1.0') && type !== 'Tiles' ? null : tilesetUid,
      tilePivotX: pivot.x,
      tilePivotY: pivot.y,
      biomeFieldUid: levelFields.find(({ name }) => name === dressing?.rules!.biomeProperty)?.uid ?? null,
    }
  }
}
