/** What a rule layer is made from. `shared/rules` runs it. */
import { mapSame, withParts } from '../plainValues'
import type { Cell } from './cell'
import type { Point } from './geometry'
import type { Layer, TileLayer } from './layer'
import { layersOfType } from './layerTree'
import type { Level } from './level'
import type { Kept } from './property'
import type { Role } from './role'

export const LARGEST_PATTERN = 9

/** What a cell must hold. A value has its role too; a level's roles have no values. */
export type Condition =
  | { readonly kind: 'anything' }
  | { readonly kind: 'value'; readonly value: number }
  | { readonly kind: 'group'; readonly group: number }
  | { readonly kind: 'role'; readonly role: Role }
  /** Both ends count. A `relative` height is counted from that of the pattern's centre. */
  | { readonly kind: 'height'; readonly min: number; readonly max: number; readonly relative: boolean }

/** A condition on the cell that lies (x, y) from the pattern's centre, or with `not` its opposite. */
export type CellTest = Condition & Point & { readonly not: boolean }

/** One tile of a rule's choice. Its column and row in the choice count only in a stamp. */
export interface RuleTile {
  readonly cell: Cell
  readonly column: number
  readonly row: number
  /** It hides all that is under it, so later rules needn't be tried. */
  readonly opaque: boolean
}

export interface Noise {
  readonly seed: number
  readonly scale: number
  readonly octaves: number
}

export const CHECKERS = ['none', 'horizontal', 'vertical'] as const

export interface Rule {
  /** Above 0 and unique in its set. It also seeds the rule's dice. */
  readonly id: number
  readonly active: boolean
  /** The side of the square that its pattern is edited in: an odd number up to 9. */
  readonly size: number
  /** All must hold. A cell with no test may hold anything or nothing. */
  readonly pattern: readonly CellTest[]
  /** The value (0 for none) or role that lies beyond the level's edge. Without it, a test there fails the rule. */
  readonly outside?: number | Role
  /** One is picked at random, and all its tiles are made. */
  readonly choices: readonly (readonly RuleTile[])[]
  /** A choice's tiles lie side by side, with `pivot` on the cell. Otherwise they are piled on it. */
  readonly stamp: boolean
  /** From 0 to 1 across and down a stamp. */
  readonly pivot: Point
  /** The pattern is tried mirrored too, and then mirrors its tiles. */
  readonly flipX: boolean
  readonly flipY: boolean
  readonly chance: number
  /** It applies only in patches. */
  readonly noise?: Noise
  /** It applies to every nth column and row, counted from `from`. */
  readonly every: Point
  readonly from: Point
  readonly checker: (typeof CHECKERS)[number]
  /** In pixels, as is the range of a further, random offset. */
  readonly offset: Point
  readonly scatterMin: Point
  readonly scatterMax: Point
  readonly alpha: number
  /** Once it fits a cell, no later rule or mirroring is tried there. */
  readonly stops: boolean
  readonly kept?: Kept
}

export interface RuleGroup {
  /** Unique in its set, among rules and groups alike. */
  readonly id: number
  readonly name: string
  readonly color?: string
  readonly active: boolean
  /** It counts only in the layers that turn it on. */
  readonly optional: boolean
  /** Unless empty, it counts only where the level's biome property holds any of these, or all. */
  readonly biomes: readonly string[]
  readonly needsAllBiomes: boolean
  /** The first is tried first, and drawn on top. */
  readonly rules: readonly Rule[]
  readonly kept?: Kept
}

export interface RuleSet {
  /** The same in every level of a project. */
  readonly id: string
  readonly name: string
  readonly groups: readonly RuleGroup[]
  /** The name of the level's property that says which biomes it is in. */
  readonly biomeProperty?: string
  /** Moves every stamp by this share of a cell. */
  readonly tilePivot: Point
  /** The id of the next rule or group. */
  readonly nextId: number
  readonly kept?: Kept
}

/** What makes a tile layer a rule layer. */
export interface Dressing {
  /** A rule set's id. */
  readonly set: string
  /** A value layer's id, or the roles of all the level's tiles. */
  readonly source: number | 'roles'
  readonly seed: number
  /** The ids of the optional groups that are on. */
  readonly optionalGroups: readonly number[]
  /** Nothing is made where the layer with this id has a tile. */
  readonly avoids?: number
}

export type RuleLayer = TileLayer & { readonly rules: Dressing }

const ORIGIN: Point = { x: 0, y: 0 }

export const RULE_DEFAULTS: Omit<Rule, 'id'> = {
  active: true,
  size: 3,
  pattern: [],
  choices: [],
  stamp: false,
  pivot: ORIGIN,
  flipX: false,
  flipY: false,
  chance: 1,
  every: { x: 1, y: 1 },
  from: ORIGIN,
  checker: 'none',
  offset: ORIGIN,
  scatterMin: ORIGIN,
  scatterMax: ORIGIN,
  alpha: 1,
  stops: true,
}

export const GROUP_DEFAULTS: Omit<RuleGroup, 'id' | 'name'> = {
  active: true,
  optional: false,
  biomes: [],
  needsAllBiomes: false,
  rules: [],
}

/** Bottom first. */
export function ruleLayersOf(level: Pick<Level, 'layers'>): RuleLayer[] {
  return layersOfType(level, 'tiles')
    .map(({ layer }) => layer)
    .filter((layer): layer is RuleLayer => layer.rules !== undefined)
}

export function ruleSetOf(level: Pick<Level, 'ruleSets'>, { rules }: TileLayer): RuleSet | undefined {
  return level.ruleSets?.find(({ id }) => id === rules?.set)
}

export function rulesOf({ groups }: RuleSet): Rule[] {
  return groups.flatMap(({ rules }) => rules)
}

/** Replaces each rule with what `change` makes of it. What stays keeps its identity. */
export function mapRules(set: RuleSet, change: (rule: Rule) => Rule): RuleSet {
  const groups = mapSame(set.groups, (group) => withParts(group, { rules: mapSame(group.rules, change) }))
  return withParts(set, { groups })
}

/** Replaces each tile that the rules make. An empty cell removes it, and a choice goes with its last tile. */
export function mapRuleTiles(set: RuleSet, change: (cell: Cell) => Cell): RuleSet {
  return mapRules(set, (rule) => {
    const choices = mapSame(rule.choices, (choice) =>
      mapSame(choice, (tile) => withParts(tile, { cell: change(tile.cell) })),
    )
    if (choices === rule.choices) return rule
    const left = choices.map((choice) => choice.filter(({ cell }) => cell))
    return { ...rule, choices: left.filter((choice) => choice.length > 0) }
  })
}

/** With the layers that a rule layer reads and avoids under new ids. Any other layer stays as it is. */
export function withLayersRenamed(layer: Layer, newId: (id: number) => number): Layer {
  if (layer.type !== 'tiles' || !layer.rules) return layer
  const { source, avoids } = layer.rules
  const rules = withParts(layer.rules, {
    source: source === 'roles' ? source : newId(source),
    ...(avoids !== undefined && { avoids: newId(avoids) }),
  })
  return withParts(layer, { rules })
}

/** With the values that its rules ask for under new numbers. */
export function withValuesRenumbered(set: RuleSet, newId: (value: number) => number): RuleSet {
  return mapRules(set, (rule) =>
    withParts(rule, {
      pattern: mapSame(rule.pattern, (test) =>
        test.kind === 'value' ? withParts(test, { value: newId(test.value) }) : test,
      ),
      ...(typeof rule.outside === 'number' && { outside: newId(rule.outside) }),
    }),
  )
}
