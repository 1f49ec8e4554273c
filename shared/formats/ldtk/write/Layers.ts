import { changeDressing } from '../../../edit/rules/ruleLayers'
import { finishJob } from '../../../job'
import { findLayer } from '../../../level/layerTree'
import type { Level } from '../../../level/level'
import type { RuleSet } from '../../../level/rules'
import type { Tileset } from '../../../level/tileset'
import { valuesOf, valueTilesetOf } from '../../../level/values'
import { groupBy } from '../../../plainValues'
import { anchorShift, NO_LAYER, tilesetUidOf } from '../Catalog'
import { ruleSetIdOf } from '../read/readRules'
import { RuleIds } from '../RuleIds'
import type { LayerDef } from '../schema'
import { isBefore } from '../version'
import { BLANK_LAYER } from './blanks'
import type { Field } from './describeFields'
import { describeGroups, fitsVersion } from './describeRules'
import { hasOwnSet, partsOf, rivalsAmong, type Part } from './layerParts'
import { agreed, identifiersOf } from './naming'
import type { Sheet, Sheets } from './Sheets'
import type { Target } from './target'

/** Keeps a rule's uid apart from another layer's, by a step that is the same at every save, and within LDtk's integers. */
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
    this.#findParts()
    const lists = [template, ...levels].map((level) => this.#parts.get(level)!)
    const byKey = groupBy(lists.flat(), ({ key }) => key)
    const inLevels = new Set(lists.slice(1).flatMap((parts) => parts.map(({ key }) => key)))
    const orders = lists.map((parts) => parts.map(({ key }) => key))
    const isReordered = (order: readonly string[]): boolean =>
      order.filter((key) => orders[0]!.includes(key)).join('\n') !==
      orders[0]!.filter((key) => order.includes(key)).join('\n')
    const keys = mergedOrder([orders.find(isReordered) ?? [], ...orders])
      .filter((key) => levels.length === 0 || inLevels.has(key))
      .toReversed()
    const isNew = (key: string): boolean => !orders[0]!.includes(key)
    // Other levels know a new layer only by the name that it was last saved under.
    const names = keys.map((key) => {
      const parts = byKey.get(key)!
      const maker = isNew(key) ? parts.find(({ isMadeHere }) => isMadeHere) : undefined
      return (maker ?? agreed(parts, ({ name }) => name)).name
    })
    // Games find a layer by its identifier, so one that the file has keeps it from a newcomer.
    const isStored = (i: number): number => Number(!!byKey.get(keys[i]!)![0]!.stored)
    const turns = [...keys.keys()].toSorted((a, b) => isStored(b) - isStored(a))
    const given = identifiersOf(
      turns.map((i) => names[i]!),
      stored,
    )
    const identifiers = names.map((_, i) => given[turns.indexOf(i)]!)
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
      if (parts[0]!.stored && !isNew(key) && orders.slice(1).some((order) => !order.includes(key)))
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

  /** A layer has one set of rules, so where a level gives it another, that becomes a layer of its own. */
  #findParts(): void {
    const { target, sheets } = this
    for (const level of new Set([target.template, ...target.levels]))
      this.#parts.set(level, partsOf(level, sheets, target))
    const byKey = groupBy([...this.#parts.values()].flat(), ({ key }) => key)
    const usual = this.#parts.get(target.template)!
    const rivals = new Set(
      [...byKey].flatMap(([key, parts]) =>
        rivalsAmong(
          parts,
          usual.find((part) => part.key === key),
        ),
      ),
    )
    for (const [level, parts] of this.#parts) {
      const apart = parts.filter((part) => rivals.has(part)).map(({ tiles }) => tiles!.layer.id)
      if (apart.length > 0) this.#parts.set(level, partsOf(level, sheets, target, apart))
    }
  }

  /** The ids of rules seed their dice, so they are kept wherever that leaves each uid to one rule. */
  #numberRules(): void {
    const { uids, original } = this.target
    const storedIds = ({ stored }: SharedLayer): number[] =>
      stored?.autoRuleGroups.flatMap((group) => [group, ...group.rules].map(({ uid }) => uid)) ?? []
    const defs = Object.values(original?.defs ?? {}).flat()
    const fields = original?.defs.entities.flatMap(({ fieldDefs }) => fieldDefs) ?? []
    for (const uid of [...this.all.flatMap(storedIds), ...[...defs, ...fields].map((def) => def.uid)])
      uids.claim(uid)
    for (const layer of this.all) {
      const stored = new Set(storedIds(layer))
      const ids = new Set(layer.parts.flatMap(({ rules }) => (rules ? idsIn(rules) : [])))
      const taken = new Set(ids)
      const renumbered = layer.stored && new RuleIds(layer.stored).renumbered
      for (const id of ids) {
        if (renumbered?.has(id)) {
          layer.ruleUids.set(id, renumbered.get(id)!)
          continue
        }
        const apart = (id % UIDS_PER_LAYER) + UIDS_PER_LAYER * ((layer.uid % UIDS_PER_LAYER) + 1)
        const wasApart = stored.has(apart) && !taken.has(apart)
        if (!wasApart && (stored.has(id) || uids.claim(id))) continue
        layer.ruleUids.set(id, wasApart || uids.claim(apart) ? apart : uids.fresh())
        taken.add(apart)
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
  #sheetOf(layer: SharedLayer): Sheet | undefined {
    const { stored, parts } = layer
    const usual = this.sheets.all.find(({ uid }) => stored && uid === tilesetUidOf(stored))
    const spare = stored ? undefined : this.sheets.all[0]
    if (parts[0]!.type === 'Tiles') return usual ?? parts.find(({ sheet }) => sheet)?.sheet ?? spare
    const dressing = this.#dressing(layer)
    if (!dressing) return undefined
    const isOverride = stored && dressing.rules!.id.startsWith(`${ruleSetIdOf(stored, undefined)}-`)
    return isOverride ? usual : (dressing.sheet ?? usual ?? spare)
  }

  #inLevels(layer: SharedLayer): Part[] {
    const { levels } = this.target
    return levels.length === 0 ? [...layer.parts] : levels.flatMap((level) => this.partIn(level, layer) ?? [])
  }

  /** The part whose rules the layer has. They stay while any level has them. */
  #dressing(layer: SharedLayer): Part | undefined {
    if (!this.#inLevels(layer).some(({ rules }) => rules)) return undefined
    const parts = layer.parts.filter(({ rules }) => rules)
    const rulesOf = ({ level, rules }: Part): unknown =>
      rules && [
        describeGroups(level, rules, this.sheets, (id) => id, '1.5'),
        rules.biomeProperty,
        rules.tilePivot,
      ]
    // A set that was made here is newer than what levels have since read of it from the file.
    const newest = parts.some(hasOwnSet) ? parts.filter(hasOwnSet) : parts
    return agreed(
      newest.filter((each, i) => i === 0 || each.rules !== newest[0]!.rules),
      rulesOf,
    )
  }

  /** The uids of the layers that its rules read and avoid. A level that has deleted those has no say. */
  #wiring(layer: SharedLayer): (number | null)[] {
    return (['source', 'avoids'] as const).map((key) => {
      const [ofTemplate = [], ...ofLevels] = [...this.#parts.keys()].map((level) => {
        const { tiles, rules } = this.partIn(level, layer) ?? {}
        const id = rules && tiles!.layer.rules![key]
        return rules && id === undefined ? [null] : [this.holding(level, id)?.uid ?? []].flat()
      })
      const usual = ofTemplate[0] ?? null
      const edited = ofLevels.flat().filter((uid) => uid !== usual)
      return edited.length > 0 ? edited[0]! : usual
    })
  }

  /** A level's parts, with the tiles that their rules make from the layers which the definitions read and avoid. */
  rewiredParts(level: Level): Map<SharedLayer, Part> {
    const parts = this.#parts.get(level)!
    const layerOf = ({ key }: Part): SharedLayer => this.#byKey.get(key)!
    const idOf = (uid: number | null | undefined): number | undefined =>
      parts.find((part) => layerOf(part).uid === uid)?.placed.layer.id
    const isWiredTo = (id: unknown, uid: number | null | undefined): boolean =>
      this.holding(level, id)?.uid === this.holding(level, idOf(uid))?.uid
    let rewired = parts[0]?.level ?? level
    for (const part of parts.filter(({ rules }) => rules)) {
      const { id, rules } = part.tiles!.layer
      const [source, avoids] = this.#wiring(layerOf(part))
      const changes = {
        ...(!isWiredTo(rules!.source, source) && { source: idOf(source) ?? NO_LAYER }),
        ...(!isWiredTo(rules!.avoids, avoids) && { avoids: idOf(avoids) }),
      }
      if (Object.keys(changes).length > 0) rewired = finishJob(changeDressing(rewired, id, changes))
    }
    const followed = (part: Part): Part =>
      part.tiles && part.level !== rewired
        ? { ...part, level: rewired, tiles: findLayer(rewired, part.tiles.layer.id) as Part['tiles'] }
        : part
    return new Map(parts.map((part) => [layerOf(part), followed(part)]))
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
    const [sheet, dressing] = [this.#sheetOf(layer), this.#dressing(layer)]
    const wiring = dressing ? this.#wiring(layer) : [null, null]
    if (
      dressing &&
      this.#inLevels(layer).some(({ rules }) => !rules) &&
      this.partIn(this.target.template, layer)?.rules
    )
      losses.name('the deletion of the rules of %: other levels have them, so here they stay', identifier)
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
