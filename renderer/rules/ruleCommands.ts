import { GraduationCap, Grid2x2Check, Palette, RefreshCw, ScanSearch } from 'lucide-react'
import { placeOverTiles } from '../../shared/edit/layers/layerPlace'
import { rerunRules } from '../../shared/edit/rules/followRules'
import { addLayerOfValues, addValueLayer } from '../../shared/edit/rules/valueLayers'
import { ruleLayersOf, ruleSetOf, rulesOf, type RuleLayer } from '../../shared/level/rules'
import { holdsValues, valueLayersOf } from '../../shared/level/values'
import { defineCommands, inSection } from '../editor/commands/command'
import { followTarget } from '../editor/documents/followTarget'
import type { Editor } from '../editor/Editor'
import { pointerState } from '../editor/pointer'
import { runEdit } from '../editor/runEdit'
import { notify } from '../widgets/notify'
import { learnFromSelection } from './learnFromSelection'
import { newRuleLayer, usualSource } from './ruleActions'
import { editingOf, editRulesOf, showPage, startAfresh } from './ruleEditor'
import { rulesOfCell } from './rulesOfCell'

const hasRules = (editor: Editor): boolean => ruleLayersOf(editor.level).length > 0

function newValueLayer(editor: Editor): void {
  const { level } = editor
  const place = placeOverTiles(level, ({ auto }) => auto !== 'things')
  // Such as the project's, which its rules are about.
  const spare = level.tilesets.find(
    (tileset) => holdsValues(tileset) && !valueLayersOf(level).some(({ values }) => values === tileset.slot),
  )
  editor.commit(
    'Add value layer',
    spare ? addLayerOfValues(level, place, spare) : addValueLayer(level, place),
  )
  editor.tools.chooseTarget(level.nextLayerId)
}

/** The chosen layer, else the one with most rules among those that dress it, or among all. */
function likeliestLayer({ document, level }: Editor): RuleLayer | undefined {
  const size = (layer: RuleLayer): number => {
    const set = ruleSetOf(level, layer)
    return set ? rulesOf(set).length : 0
  }
  const layers = ruleLayersOf(level).toSorted((a, b) => size(b) - size(a))
  const { target } = document
  return layers.find(({ id, rules }) => id === target || rules.source === target) ?? layers[0]
}

function showRuleOfCell(editor: Editor): void {
  const { hovered } = editor.get(pointerState)
  const layers = [editingOf(editor)?.layer ?? [], ...ruleLayersOf(editor.level).toReversed()].flat()
  const layer = hovered && layers.find((each) => rulesOfCell(editor.level, each, hovered).length > 0)
  if (!layer) return void notify('Point at a tile that a rule made, and press the key again')
  editRulesOf(editor, layer.id)
  showPage(editor, rulesOfCell(editor.level, layer, hovered)[0]!.id)
}

export const ruleCommands = defineCommands(
  inSection('Layer', 'rules', [
    { id: 'layer.add.values', title: 'New value layer', icon: Palette, run: newValueLayer },
    {
      id: 'layer.add.rules',
      title: 'New rule layer',
      icon: Grid2x2Check,
      run: (editor) => newRuleLayer(editor, 'Add rule layer', usualSource(editor)),
    },
    {
      id: 'rules.learn',
      title: 'Learn rules from the selection',
      icon: GraduationCap,
      run: learnFromSelection,
    },
    {
      id: 'rules.edit',
      title: 'Rule editor',
      icon: Grid2x2Check,
      shortcuts: ['Shift+R'],
      enabled: hasRules,
      checked: (editor) => editingOf(editor) !== undefined,
      run: (editor) => editRulesOf(editor, editingOf(editor) ? undefined : likeliestLayer(editor)?.id),
    },
    {
      id: 'rules.ofCell',
      title: 'Show the rule that made this cell',
      icon: ScanSearch,
      shortcuts: ['Alt+R'],
      unlisted: true,
      enabled: hasRules,
      run: showRuleOfCell,
    },
    {
      id: 'rules.rerun',
      title: 'Run all rules afresh',
      icon: RefreshCw,
      unlisted: true,
      enabled: hasRules,
      run: (editor) => runEdit(editor, 'Run rules afresh', rerunRules),
    },
  ]),
)

/** Choosing a rule layer in the list opens its rules. Another tab has other rules, so it starts at their list. */
export function followRuleTarget(editor: Editor): void {
  followTarget(editor, (layer, isOtherTab) => {
    if (isOtherTab) startAfresh(editor)
    else if (layer?.type === 'tiles' && layer.rules) editRulesOf(editor, layer.id)
  })
}
