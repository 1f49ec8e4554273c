/** Tiles that rules made take no part in a merge. They are set aside, and worked out again for its result. */
import { redress } from '../edit/rules/followRules'
import { rulePlanOf, type RulePlan } from '../edit/rules/rulePlan'
import { staleCells, type Stale } from '../edit/rules/staleCells'
import { renumberStacks } from '../edit/tilesets/mapTiles'
import { finishJob } from '../job'
import { emptyGrid } from '../level/cellGrid'
import { withGrids } from '../level/grids'
import { withCells } from '../level/layerTree'
import type { Level } from '../level/level'
import { ruleLayersOf, type RuleLayer } from '../level/rules'
import { StackWriter } from '../level/stacks'
import { defined } from '../plainValues'
import { alignTilesets } from './alignTilesets'
import { mapSides, type Side, type Sides } from './conflict'
import { mergeRuleSets, separateRuleIds } from './mergeRuleSets'
import type { Referee } from './Referee'
import { sameContent } from './sameContent'

/** The three levels with one list of stacks, and rules whose tiles and ids mean the same in each. */
export function alignRules(given: Sides<Level>, mover: Side): Sides<Level> {
  if (Object.values(given).every(({ stacks, ruleSets }) => !stacks && !ruleSets)) return given
  const tiled = alignTilesets(given)
  const writer = new StackWriter(tiled.ours)
  const renumbered = mapSides(tiled, (level) => renumberStacks(level, writer))
  const { stacks } = writer.finish(tiled.ours)
  return separateRuleIds(
    mapSides(renumbered, (level) => defined({ ...level, stacks })),
    mover,
  )
}

export function withoutRules(level: Level): Level {
  const { ruleSets: _, ...rest } = level
  return withGrids(rest, new Map(ruleLayersOf(level).map(({ id, cells }) => [id, emptyGrid(cells)])))
}

export function withMergedRules(merged: Level, levels: Sides<Level>, referee: Referee): Level {
  if (!levels.ours.ruleSets && !levels.theirs.ruleSets) return merged
  const lists = mapSides(levels, ({ ruleSets = [] }) => ruleSets)
  const sets = mergeRuleSets(lists, referee)
  // A set that one side removed stays if a layer still uses it.
  for (const { rules } of ruleLayersOf(merged)) {
    const used = [...sets, ...lists.ours, ...lists.theirs].find(({ id }) => id === rules.set)
    if (used && !sets.includes(used)) sets.push(used)
  }
  return { ...merged, ruleSets: sets }
}

/** A layer's id may have changed in the merge, but its seed is as good as a name. */
function versionOf(level: Level, { id, rules }: RuleLayer): RuleLayer | undefined {
  const alike = ruleLayersOf(level).filter(
    (other) => other.rules.set === rules.set && other.rules.seed === rules.seed,
  )
  return alike.find((other) => other.id === id) ?? alike[0]
}

/** Starts from the stored tiles of a side whose rules still hold, so that only what the other changed is redone. */
function startOf(plan: RulePlan, levels: Sides<Level>): { layer: RuleLayer; stale: Stale } | undefined {
  const versions = mapSides(levels, (level) => versionOf(level, plan.layer))
  const sizeOf = (layer?: RuleLayer): string => `${layer?.cells.width} ${layer?.cells.height}`
  const weLeftIt =
    sizeOf(versions.base) === sizeOf(versions.ours) && sameContent(versions.base?.cells, versions.ours?.cells)
  for (const side of weLeftIt ? (['theirs', 'ours'] as const) : (['ours', 'theirs'] as const)) {
    const layer = versions[side]
    const stale = layer && finishJob(staleCells(rulePlanOf(levels[side], layer.id), plan))
    if (stale && stale !== 'all') return { layer, stale }
  }
  return undefined
}

export function redressMerged(merged: Level, levels: Sides<Level>): Level {
  let level = merged
  for (const { id } of ruleLayersOf(merged)) {
    const start = startOf(rulePlanOf(level, id), levels)
    if (start) level = withCells(level, id, start.layer.cells)
  }
  return finishJob(redress(level, (plan) => startOf(plan, levels)?.stale ?? 'all'))
}
