import type { Level } from '../../level/level'
import type { PropertyValue } from '../../level/property'
import { ruleSetOf, type Rule, type RuleGroup, type RuleLayer, type RuleSet } from '../../level/rules'

function namesIn(value: PropertyValue): string[] {
  if (value.type === 'list') return value.value.flatMap(namesIn)
  if (value.type === 'enum') return value.value.split(',')
  return value.type === 'string' ? [value.value] : []
}

/** The biomes that a level is in, by a set's biome property. */
function biomesOf({ properties }: Pick<Level, 'properties'>, { biomeProperty }: RuleSet): string[] {
  const property = properties.find(({ name }) => name === biomeProperty)
  return property ? namesIn(property) : []
}

export function groupCounts(level: Level, layer: RuleLayer, group: RuleGroup): boolean {
  const set = ruleSetOf(level, layer)
  if (set && group.active && group.biomes.length > 0) {
    const held = biomesOf(level, set)
    const isHeld = (biome: string): boolean => held.includes(biome)
    return group.needsAllBiomes ? group.biomes.every(isHeld) : group.biomes.some(isHeld)
  }
  return (group.active && !group.optional) || layer.rules.optionalGroups.includes(group.id)
}

export function countingGroups(level: Level, layer: RuleLayer): RuleGroup[] {
  return (ruleSetOf(level, layer)?.groups ?? []).filter((group) => groupCounts(level, layer, group))
}

/** The rules of some groups that can make a tile, in the order that they are tried. */
export function workingRules(groups: readonly RuleGroup[]): Rule[] {
  return groups.flatMap(({ rules }) => rules.filter(({ active, choices }) => active && choices.length > 0))
}
