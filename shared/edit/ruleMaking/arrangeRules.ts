/** Adding, changing, ordering and removing the rules and groups of a set. */
import { GROUP_DEFAULTS, RULE_DEFAULTS, type Rule, type RuleGroup, type RuleSet } from '../../level/rules'
import { mapSame, withParts } from '../../plainValues'
import type { RuleDraft } from './ruleParts'

export interface RulePlace {
  readonly group: RuleGroup
  readonly index: number
}

export function placeOfRule({ groups }: RuleSet, id: number): RulePlace | undefined {
  const group = groups.find(({ rules }) => rules.some((rule) => rule.id === id))
  return group && { group, index: group.rules.findIndex((rule) => rule.id === id) }
}

export function changeGroup(set: RuleSet, id: number, change: (group: RuleGroup) => RuleGroup): RuleSet {
  return withParts(set, { groups: mapSame(set.groups, (group) => (group.id === id ? change(group) : group)) })
}

/** They take the set's next ids in turn. */
export function addRules(
  set: RuleSet,
  groupId: number,
  index: number,
  drafts: readonly RuleDraft[],
): RuleSet {
  const added = drafts.map((draft, i): Rule => ({ ...RULE_DEFAULTS, ...draft, id: set.nextId + i }))
  const grown = changeGroup(set, groupId, (group) => ({
    ...group,
    rules: group.rules.toSpliced(index, 0, ...added),
  }))
  return { ...grown, nextId: set.nextId + added.length }
}

/** It goes first, where no older rule can hide it, and takes the set's next id. */
export function addGroup(set: RuleSet, name: string, drafts: readonly RuleDraft[] = []): RuleSet {
  const id = set.nextId
  const groups = [{ ...GROUP_DEFAULTS, id, name }, ...set.groups]
  return addRules({ ...set, groups, nextId: id + 1 }, id, 0, drafts)
}

/** Removes the rule or the group with this id. */
export function removeFromSet(set: RuleSet, id: number): RuleSet {
  const groups = set.groups.filter((group) => group.id !== id)
  const place = placeOfRule(set, id)
  if (!place) return { ...set, groups }
  return changeGroup(set, place.group.id, (group) => ({
    ...group,
    rules: group.rules.toSpliced(place.index, 1),
  }))
}

/** The copy of a rule or a group follows it, and takes the set's next id. */
export function duplicateInSet(set: RuleSet, id: number): RuleSet {
  const place = placeOfRule(set, id)
  if (place) return addRules(set, place.group.id, place.index + 1, [place.group.rules[place.index]!])
  const index = set.groups.findIndex((group) => group.id === id)
  const original = set.groups[index]!
  const copy = { ...original, id: set.nextId, name: `${original.name} copy`, rules: [] }
  const groups = set.groups.toSpliced(index + 1, 0, copy)
  return addRules({ ...set, groups, nextId: copy.id + 1 }, copy.id, 0, original.rules)
}

/** `index` counts among the group's other rules. */
function moveRule(set: RuleSet, id: number, groupId: number, index: number): RuleSet {
  const { group: from, index: was } = placeOfRule(set, id)!
  if (from.id === groupId && was === index) return set
  return changeGroup(removeFromSet(set, id), groupId, (group) => ({
    ...group,
    rules: group.rules.toSpliced(index, 0, from.rules[was]!),
  }))
}

/** Moves a rule or a group to where another is. A rule that is dropped on a group goes first in it. */
export function moveOnto(set: RuleSet, id: number, ontoId: number): RuleSet {
  const onto = placeOfRule(set, ontoId)
  const ontoGroup = onto?.group.id ?? ontoId
  if (placeOfRule(set, id)) return moveRule(set, id, ontoGroup, onto?.index ?? 0)
  const [from, to] = [id, ontoGroup].map((each) => set.groups.findIndex((group) => group.id === each))
  if (from === to) return set
  return { ...set, groups: set.groups.toSpliced(from!, 1).toSpliced(to!, 0, set.groups[from!]!) }
}

/** One place earlier or later. A rule at its group's end passes into the next group. */
export function moveByOne(set: RuleSet, id: number, direction: 1 | -1): RuleSet {
  const place = placeOfRule(set, id)
  const sibling = place?.group.rules[place.index + direction]
  if (sibling) return moveOnto(set, id, sibling.id)
  const next = set.groups[set.groups.findIndex((group) => group.id === (place?.group.id ?? id)) + direction]
  if (!next) return set
  return place
    ? moveRule(set, id, next.id, direction > 0 ? 0 : next.rules.length)
    : moveOnto(set, id, next.id)
}
