import { mapLayers } from '../level/layerTree'
import type { Level } from '../level/level'
import { rulesOf, type Rule, type RuleGroup, type RuleSet } from '../level/rules'
import { mapSides, otherSide, SIDES, type Side, type Sides } from './conflict'
import { mergeItem, mergeList } from './mergeList'
import { mergeOrder } from './mergeOrder'
import { mergeValue } from './mergeValue'
import type { Referee } from './Referee'
import { sameContent } from './sameContent'

/** It names its group, so that a move is a change like any other. */
type Grouped = Rule & { readonly group: number }

const membersOf = (set: RuleSet | undefined): Map<number, Rule | RuleGroup> =>
  new Map(set ? [...set.groups, ...rulesOf(set)].map((member) => [member.id, member]) : [])

/** Renumbers the rules and groups that `mover` added under an id which the other side gave to something else. */
export function separateRuleIds(levels: Sides<Level>, mover: Side): Sides<Level> {
  let level = levels[mover]
  for (const set of level.ruleSets ?? []) {
    const sets = mapSides(levels, ({ ruleSets }) => ruleSets?.find(({ id }) => id === set.id))
    const other = sets[otherSide(mover)]
    if (!other || !sets.base) continue
    const [old, others] = [membersOf(sets.base), membersOf(other)]
    const clashing = [...membersOf(set)].filter(
      ([id, member]) => !old.has(id) && others.has(id) && !sameContent(others.get(id), member),
    )
    if (clashing.length === 0) continue
    const next = Math.max(set.nextId, other.nextId)
    const ids = new Map(clashing.map(([id], i) => [id, next + i]))
    const moved = (id: number): number => ids.get(id) ?? id
    const groups = set.groups.map((group) => ({
      ...group,
      id: moved(group.id),
      rules: group.rules.map((rule) => ({ ...rule, id: moved(rule.id) })),
    }))
    const renumbered = { ...set, groups, nextId: next + ids.size }
    level = {
      ...level,
      ruleSets: level.ruleSets!.map((each) => (each === set ? renumbered : each)),
      layers: mapLayers(level.layers, (layer) =>
        layer.type === 'tiles' && layer.rules?.set === set.id
          ? { ...layer, rules: { ...layer.rules, optionalGroups: layer.rules.optionalGroups.map(moved) } }
          : layer,
      ),
    }
  }
  return { ...levels, [mover]: level }
}

function mergeGroups(lists: Sides<readonly RuleGroup[]>, subject: string, referee: Referee): RuleGroup[] {
  const groupSubject = ({ name }: RuleGroup): string => `${subject}, group “${name}”`
  const groups = mergeList(
    lists,
    `${subject}, the groups`,
    {
      keyOf: ({ id }) => id,
      subjectOf: groupSubject,
      refereeOf: () => referee,
      merge(base, ours, theirs) {
        const bare = mapSides({ base, ours, theirs }, (group) => group && { ...group, rules: [] })
        return mergeValue(bare, groupSubject(ours), referee)!
      },
    },
    referee,
  )
  const rules = mapSides(lists, (list) => {
    const grouped = list.flatMap(({ id, rules: held }) =>
      held.map((rule): Grouped => ({ ...rule, group: id })),
    )
    return new Map(grouped.map((rule) => [rule.id, rule]))
  })
  // A group's deletion has been ruled on as a whole, rules and all.
  for (const side of SIDES) {
    for (const [id, rule] of rules.base) {
      if (!rules[side].has(id) && !lists[side].some((group) => group.id === rule.group))
        rules[side].set(id, rule)
    }
  }
  const ruleSubject = ({ id, group }: Grouped): string => {
    const home = groups.find((each) => each.id === group)
    return `${home ? groupSubject(home) : subject}, rule ${id}`
  }
  const merged = new Map<number, Grouped>()
  for (const id of new Set([...rules.ours.keys(), ...rules.theirs.keys()])) {
    const rule = mergeItem<Grouped>(
      mapSides(rules, (byId) => byId.get(id)),
      {
        subjectOf: ruleSubject,
        refereeOf: () => referee,
        merge: (base, ours, theirs) => mergeValue({ base, ours, theirs }, ruleSubject(ours), referee)!,
      },
    )
    if (rule) merged.set(id, rule)
  }
  return groups.map((group) => {
    const isHeld = (id: number): boolean => merged.get(id)?.group === group.id
    const held = mapSides(rules, (byId) =>
      [...byId.values()].filter((rule) => rule.group === group.id && isHeld(rule.id)).map(({ id }) => id),
    )
    const naming = { subject: `${groupSubject(group)}, the rules`, nameOf: (id: number) => `rule ${id}` }
    const order = new Set([...mergeOrder(held, naming, referee), ...[...merged.keys()].filter(isHeld)])
    return {
      ...group,
      rules: [...order].map((id) => {
        const { group: _, ...rule } = merged.get(id)!
        return rule
      }),
    }
  })
}

/** Rule by rule, and within a rule field by field. */
export function mergeRuleSets(lists: Sides<readonly RuleSet[]>, given: Referee): RuleSet[] {
  const referee = given.within({ list: 'ruleSets' })
  const subjectOf = ({ name }: RuleSet): string => `rules “${name}”`
  function merge(base: RuleSet | undefined, ours: RuleSet, theirs: RuleSet): RuleSet {
    const sides = { base, ours, theirs }
    const nextId = Math.max(ours.nextId, theirs.nextId)
    const bare = mapSides(sides, (set) => set && { ...set, nextId, groups: [] })
    const groups = mapSides(sides, (set) => set?.groups ?? [])
    return {
      ...mergeValue(bare, subjectOf(ours), referee)!,
      groups: mergeGroups(groups, subjectOf(ours), referee),
    }
  }
  const rules = { keyOf: ({ id }: RuleSet) => id, subjectOf, refereeOf: () => referee }
  return mergeList(
    lists,
    'the rules',
    {
      ...rules,
      merge: (base, ours, theirs) => (base === theirs || ours === theirs ? ours : merge(base, ours, theirs)),
    },
    referee,
  )
}
