import { makeCell } from '../../../level/cell'
import type { CellTest, Condition, Rule, RuleSet } from '../../../level/rules'
import { defined } from '../../../plainValues'
import { placeInSheet, tilesetUidOf, type Catalog } from '../Catalog'
import { RuleIds } from '../RuleIds'
import type { LayerDef, RuleDef, TilesetDef } from '../schema'

/** In a pattern. A group is its uid plus one, times `GROUP_STEP`. */
export const ANYTHING = 1_000_001
export const GROUP_STEP = 1000

function conditionOf(code: number): Condition {
  if (code === ANYTHING) return { kind: 'anything' }
  return code >= GROUP_STEP
    ? { kind: 'group', group: Math.floor(code / GROUP_STEP) - 1 }
    : { kind: 'value', value: code }
}

function readPattern({ size, pattern }: RuleDef): CellTest[] {
  const radius = size >> 1
  return pattern.flatMap((code, i) =>
    code === 0
      ? []
      : {
          ...conditionOf(Math.abs(code)),
          x: (i % size) - radius,
          y: Math.floor(i / size) - radius,
          not: code < 0,
        },
  )
}

function choicesOf({ tileRectsIds, tileIds, tileMode }: RuleDef): readonly (readonly number[])[] {
  if (tileRectsIds || !tileIds) return tileRectsIds ?? []
  return tileMode === 'Stamp' && tileIds.length > 0 ? [tileIds] : tileIds.map((id) => [id])
}

function readRule(def: RuleDef, ruleId: number, tileset: TilesetDef | undefined, catalog: Catalog): Rule {
  const opaque = tileset?.cachedPixelData?.opaqueTiles ?? ''
  const choices = (tileset ? choicesOf(def) : []).map((ids) => {
    const places = ids.map((id) => placeInSheet(tileset!, id))
    const [left, top] = [Math.min(...places.map(({ x }) => x)), Math.min(...places.map(({ y }) => y))]
    return ids.map((id, i) => ({
      cell: makeCell(catalog.slotOf(tileset!.uid), id),
      column: places[i]!.x - left,
      row: places[i]!.y - top,
      opaque: opaque[id] === '1',
    }))
  })
  return defined({
    id: ruleId,
    active: def.active,
    size: def.size,
    pattern: readPattern(def),
    outside: def.outOfBoundsValue ?? undefined,
    choices,
    stamp: def.tileMode === 'Stamp',
    pivot: { x: def.pivotX, y: def.pivotY },
    flipX: def.flipX,
    flipY: def.flipY,
    chance: Math.max(0, Math.min(1, def.chance)),
    noise: def.perlinActive
      ? { seed: def.perlinSeed, scale: def.perlinScale, octaves: Math.trunc(def.perlinOctaves) }
      : undefined,
    every: { x: def.xModulo, y: def.yModulo },
    from: { x: def.xOffset, y: def.yOffset },
    checker: ({ None: 'none', Horizontal: 'horizontal', Vertical: 'vertical' } as const)[def.checker],
    offset: { x: def.tileXOffset, y: def.tileYOffset },
    scatterMin: { x: def.tileRandomXMin, y: def.tileRandomYMin },
    scatterMax: { x: def.tileRandomXMax, y: def.tileRandomYMax },
    alpha: def.alpha,
    stops: def.breakOnMatch,
  })
}

/** A level that gives the layer another tileset has a set of its own. */
export function ruleSetIdOf(def: LayerDef, tileset: TilesetDef | undefined): string {
  return !tileset || tileset.uid === tilesetUidOf(def) ? `ldtk-${def.uid}` : `ldtk-${def.uid}-${tileset.uid}`
}

/** Whether a set was read from this layer, with whichever tileset. */
export function isSetOf(def: LayerDef, { id }: RuleSet): boolean {
  return `${id}-`.startsWith(`${ruleSetIdOf(def, undefined)}-`)
}

export function readRuleSet(
  def: LayerDef,
  tileset: TilesetDef | undefined,
  catalog: Catalog,
  nextUid: number,
): RuleSet {
  const ids = new RuleIds(def)
  const groups = def.autoRuleGroups.map((group) =>
    defined({
      id: ids.of(group),
      name: group.name,
      color: group.color?.toLowerCase(),
      active: group.active,
      optional: group.isOptional,
      biomes: group.requiredBiomeValues,
      needsAllBiomes: group.biomeRequirementMode === 1,
      rules: group.rules.map((rule) => readRule(rule, ids.of(rule), tileset, catalog)),
    }),
  )
  return defined({
    id: ruleSetIdOf(def, tileset),
    name: def.identifier,
    groups,
    biomeProperty: catalog.levelFields.find(({ uid }) => uid === def.biomeFieldUid)?.identifier,
    tilePivot: { x: def.tilePivotX, y: def.tilePivotY },
    nextId: groups
      .flatMap((group) => [group, ...group.rules])
      .reduce((next, { id }) => Math.max(next, id + 1), nextUid || 1),
  })
}
