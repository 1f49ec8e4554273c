import type { CellGrid } from '../../level/cellGrid'
import type { Point } from '../../level/geometry'
import { findLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { cellsOnLevelGrid, gridOfLayer, onGrid } from '../../level/ownGrid'
import { ruleSetOf, type CellTest, type Rule, type RuleLayer, type RuleSet } from '../../level/rules'
import { countingGroups, workingRules } from './countingRules'
import { Matcher } from './Matcher'
import { ruleSourceOf, type RuleSource } from './ruleSource'

interface Compiled {
  readonly rules: readonly Rule[]
  readonly matcher: Matcher
  readonly tested: ReadonlySet<CellTest['kind']>
}

/** All that a rule layer's tiles follow from, in one version of a level. */
export interface RulePlan extends Compiled {
  /** As seen on the layer's own grid. */
  readonly level: Level
  readonly layer: RuleLayer
  readonly tilePivot: Point
  readonly source: RuleSource | null
  readonly avoided: CellGrid | undefined
}

/** By set, then by the board and the groups that count, so that a stroke never compiles again. */
const cache = new WeakMap<RuleSet, Map<string, Compiled>>()

function compiled(level: Level, layer: RuleLayer, set: RuleSet | undefined): Compiled {
  const groups = countingGroups(level, layer)
  const key = JSON.stringify([
    level.layout,
    level.neighbours,
    groups.map((group) => set?.groups.indexOf(group)),
  ])
  const known = (set && cache.get(set)) ?? new Map<string, Compiled>()
  if (set) cache.set(set, known)
  if (!known.has(key)) {
    const rules = workingRules(groups)
    const tested = new Set(rules.flatMap(({ pattern }) => pattern.map(({ kind }) => kind)))
    known.set(key, { rules, matcher: new Matcher(level, rules), tested })
  }
  return known.get(key)!
}

export function rulePlanOf(home: Level, layerId: number): RulePlan {
  const level = onGrid(home, gridOfLayer(findLayer(home, layerId)?.layer))
  const layer = findLayer(level, layerId)!.layer as RuleLayer
  const set = ruleSetOf(level, layer)
  const { avoids } = layer.rules
  const avoided = avoids === undefined || avoids === layerId ? undefined : findLayer(level, avoids)?.layer
  return {
    ...compiled(level, layer, set),
    level,
    layer,
    tilePivot: set?.tilePivot ?? { x: 0, y: 0 },
    source: ruleSourceOf(level, layer.rules),
    avoided: avoided?.type === 'tiles' ? cellsOnLevelGrid(level, avoided) : undefined,
  }
}

/** Whether like surroundings can give other tiles in another place. */
export function dependsOnPlace({ rules }: RulePlan): boolean {
  return rules.some(
    (rule) =>
      rule.chance < 1 ||
      rule.noise !== undefined ||
      rule.choices.length > 1 ||
      rule.every.x * rule.every.y > 1 ||
      rule.scatterMin.x !== rule.scatterMax.x ||
      rule.scatterMin.y !== rule.scatterMax.y,
  )
}
