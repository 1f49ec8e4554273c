import type { Job } from '../../job'
import { createTileLayer } from '../../level/createLevel'
import { findLayer, updateLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { gridOfLayer, withLayerGrid } from '../../level/ownGrid'
import type { Dressing, RuleSet } from '../../level/rules'
import { defined, mapSame, withParts } from '../../plainValues'
import { freeLayerName } from '../layers/addLayer'
import { insertLayer, type LayerPlace } from '../layers/layerPlace'
import { followRules, redress } from './followRules'

const MOST_SEEDS = 10_000_000

export const randomSeed = (): number => Math.floor(Math.random() * MOST_SEEDS)

/** Its id is random, so that sets which were made apart never meet as one in a project or a merge. */
export function emptyRuleSet(name: string): RuleSet {
  const id = Math.random().toString(36).slice(2)
  return { id, name, groups: [], tilePivot: { x: 0, y: 0 }, nextId: 1 }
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
  set = emptyRuleSet(freeLayerName(level, 'Rules')),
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
