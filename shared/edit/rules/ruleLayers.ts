import type { Job } from '../../job'
import { createTileLayer } from '../../level/createLevel'
import { findLayer, updateLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { gridOfLayer, withLayerGrid } from '../../level/ownGrid'
import { ruleLayersOf, type Dressing, type RuleSet } from '../../level/rules'
import { defined, mapSame, withParts } from '../../plainValues'
import { freeLayerName } from '../layers/addLayer'
import { insertLayer, type LayerPlace } from '../layers/layerPlace'
import { followRules, redress } from './followRules'

const MOST_SEEDS = 10_000_000

export const randomSeed = (): number => Math.floor(Math.random() * MOST_SEEDS)

/** Ready for ids that no other set has given. LDtk needs them unique in a project, and they seed the dice. */
export function withFreshIds({ ruleSets = [] }: Level, set: RuleSet): RuleSet {
  return withParts(set, { nextId: Math.max(set.nextId, ...ruleSets.map(({ nextId }) => nextId)) })
}

/** Its id is random, so that sets which were made apart never meet as one in a project or a merge. */
export function emptyRuleSet(level: Level): RuleSet {
  const [id, name] = [Math.random().toString(36).slice(2), freeLayerName(level, 'Rules', level.ruleSets)]
  return withFreshIds(level, { id, name, groups: [], tilePivot: { x: 0, y: 0 }, nextId: 1 })
}

function withRuleSet(level: Level, set: RuleSet): Level {
  const sets = level.ruleSets ?? []
  const isKnown = sets.some(({ id }) => id === set.id)
  return withParts(level, {
    ruleSets: isKnown ? mapSame(sets, (other) => (other.id === set.id ? set : other)) : [...sets, set],
  })
}

/** The new layer's id is the `nextLayerId` of the level passed in. Its set joins the level's, or replaces its namesake. */
export function* addRuleLayer(
  level: Level,
  source: Dressing['source'],
  place: LayerPlace,
  set = emptyRuleSet(level),
): Job<Level> {
  const id = level.nextLayerId
  const rules = { set: set.id, source, seed: randomSeed(), optionalGroups: [] }
  const grid = source === 'roles' ? undefined : gridOfLayer(findLayer(level, source)?.layer)
  const layer = withLayerGrid(
    { ...createTileLayer(id, freeLayerName(level, set.name), grid ?? level), rules },
    grid,
  )
  const added = insertLayer({ ...(yield* replaceRules(level, set)), nextLayerId: id + 1 }, layer, place)
  return yield* redress(added, (plan) => (plan.layer.id === id ? 'all' : null))
}

/** Puts a set in place of the one with its id, and reruns the layers whose tiles that can change. */
export function replaceRules(level: Level, set: RuleSet): Job<Level> {
  return followRules(level, withRuleSet(level, set))
}

/** Changes a rule layer's set, source, seed, optional groups or the layer that it avoids. */
export function changeDressing(level: Level, layerId: number, changes: Partial<Dressing>): Job<Level> {
  const changed = updateLayer(level, layerId, (layer) => {
    if (layer.type === 'tiles' && layer.rules)
      Object.assign(layer, { rules: defined({ ...layer.rules, ...changes }) })
  })
  return followRules(level, changed)
}

/** The set that the layer had goes, if it is empty and has no other layer. */
export function* switchRuleSet(level: Level, layerId: number, id: string): Job<Level> {
  const had = ruleLayersOf(level).find((layer) => layer.id === layerId)?.rules.set
  if (had === id) return level
  const changed = yield* changeDressing(level, layerId, { set: id, optionalGroups: [] })
  const isSpare = (set: RuleSet): boolean =>
    set.id === had && set.groups.length === 0 && !ruleLayersOf(changed).some(({ rules }) => rules.set === had)
  return { ...changed, ruleSets: changed.ruleSets?.filter((set) => !isSpare(set)) }
}
