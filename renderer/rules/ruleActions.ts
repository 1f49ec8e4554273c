import { placeOverTiles } from '../../shared/edit/layers/layerPlace'
import { addGroup, addRules, changeGroup, placeOfRule } from '../../shared/edit/ruleMaking/arrangeRules'
import type { RuleDraft } from '../../shared/edit/ruleMaking/ruleParts'
import {
  addRuleLayer,
  changeDressing,
  replaceRules,
  switchRuleSet,
  withFreshIds,
} from '../../shared/edit/rules/ruleLayers'
import { mapRules, type Dressing, type Rule, type RuleGroup, type RuleSet } from '../../shared/level/rules'
import { valueLayersOf } from '../../shared/level/values'
import { withParts } from '../../shared/plainValues'
import { targetLayer } from '../editor/documents/levelDocument'
import type { Editor } from '../editor/Editor'
import { runEdit } from '../editor/runEdit'
import { editingOf, editRulesOf, showPage } from './ruleEditor'

export function editSet(editor: Editor, label: string, change: (set: RuleSet) => RuleSet): Promise<void> {
  const { set } = editingOf(editor)!
  return runEdit(editor, label, (level) => {
    const fresh = withFreshIds(level, set)
    const changed = change(fresh)
    return replaceRules(level, changed === fresh ? set : changed)
  })
}

export function editRule(editor: Editor, id: number, label: string, changes: Partial<Rule>): void {
  void editSet(editor, label, (set) =>
    mapRules(set, (rule) => (rule.id === id ? withParts(rule, changes) : rule)),
  )
}

export function editGroup(editor: Editor, id: number, label: string, changes: Partial<RuleGroup>): void {
  const { layer, set } = editingOf(editor)!
  const changed = changeGroup(set, id, (group) => withParts(group, changes))
  const { optionalGroups: listed } = layer.rules
  // A group that its layer lists counts whatever else it says, even once it is no longer optional.
  const isUnlisted = listed.includes(id) && (changes.optional === false || changes.active === false)
  void runEdit(editor, label, function* (level) {
    const optionalGroups = listed.filter((each) => each !== id)
    return yield* replaceRules(
      isUnlisted ? yield* changeDressing(level, layer.id, { optionalGroups }) : level,
      changed,
    )
  })
}

export function editDressing(editor: Editor, label: string, changes: Partial<Dressing>): void {
  const { layer } = editingOf(editor)!
  void runEdit(editor, label, (level) => changeDressing(level, layer.id, changes))
}

export function chooseRuleSet(editor: Editor, id: string): void {
  const { layer } = editingOf(editor)!
  void runEdit(editor, 'Choose rule set', (level) => switchRuleSet(level, layer.id, id))
}

/** It goes before the rule that `near` names, or else first, where no older rule can hide it. */
export async function addRule(editor: Editor, draft: RuleDraft, near: number | null): Promise<void> {
  await editSet(editor, 'Add rule', (set) => {
    const place = near === null ? undefined : placeOfRule(set, near)
    const group = place?.group ?? set.groups.find(({ id }) => id === near) ?? set.groups[0]
    return group ? addRules(set, group.id, place?.index ?? 0, [draft]) : addGroup(set, 'Rules', [draft])
  })
  showPage(editor, editingOf(editor)!.set.nextId - 1)
}

/** The chosen value layer, else the topmost, else the level's roles. */
export function usualSource({ document }: Editor): Dressing['source'] {
  const layers = valueLayersOf(document.level)
  return (layers.find((layer) => layer === targetLayer(document)) ?? layers.at(-1))?.id ?? 'roles'
}

/** It lies over what it dresses and any earlier dressing, and under the things that are painted there. */
export async function newRuleLayer(
  editor: Editor,
  label: string,
  source: Dressing['source'],
  set?: RuleSet,
): Promise<void> {
  const { level } = editor
  const place = placeOverTiles(level, (layer) =>
    source === 'roles' ? layer.auto !== 'things' : layer.id === source || layer.rules?.source === source,
  )
  await runEdit(editor, label, () => addRuleLayer(level, source, place, set))
  editRulesOf(editor, level.nextLayerId)
}
