import { addGroup } from '../../shared/edit/ruleMaking/arrangeRules'
import { learnRules } from '../../shared/edit/ruleMaking/learnRules'
import { readSample } from '../../shared/edit/ruleMaking/readSample'
import type { RuleDraft } from '../../shared/edit/ruleMaking/ruleParts'
import { emptyRuleSet } from '../../shared/edit/rules/ruleLayers'
import { ruleSourceOf } from '../../shared/edit/rules/ruleSource'
import { countOf } from '../../shared/formats/phrases'
import { InputError } from '../../shared/InputError'
import { part, type Job } from '../../shared/job'
import { isPlainTiles, type TileLayer } from '../../shared/level/layer'
import { findLayer, layersOfType } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'
import { gridOfLayer, levelGrid, onGrid, regridded } from '../../shared/level/ownGrid'
import type { Dressing } from '../../shared/level/rules'
import type { LevelDocument } from '../editor/documents/levelDocument'
import type { Editor } from '../editor/Editor'
import { gridInHand } from '../editor/gridInHand'
import { runJob } from '../editor/runEdit'
import { notify } from '../widgets/notify'
import { editSet, newRuleLayer, usualSource } from './ruleActions'
import { editingOf, showPage } from './ruleEditor'

const LABEL = 'Learn rules'

/** A rule that picks among more different tiles than this has found no pattern. */
const MOST_VARIANTS = 16

/** The chosen layer if it is tiled by hand, else all such layers that can be seen. */
function tiledByHand(level: Level, { target }: LevelDocument): TileLayer[] {
  const layers = layersOfType(level, 'tiles')
    .filter(({ layer, visible }) => visible && !layer.grid && isPlainTiles(layer))
    .map(({ layer }) => layer)
  const chosen = layers.find(({ id }) => id === target)
  return chosen ? [chosen] : layers
}

function* learn(document: LevelDocument, from: Dressing['source']): Job<RuleDraft[]> {
  // Rules go by the cells of what they dress, which may have a size of their own.
  const grid = from === 'roles' ? undefined : gridOfLayer(findLayer(document.level, from)?.layer)
  const [level, usual] = [onGrid(document.level, grid), levelGrid(document.level)]
  const selection =
    document.selection && regridded(document.selection, gridInHand(document) ?? usual, grid ?? usual)
  const source = ruleSourceOf(level, { source: from })
  if (!selection) throw new InputError('Select a patch that is tiled by hand first.')
  if (!source) throw new InputError('Choose what the layer dresses first, in its settings.')
  const sample = yield* part(readSample(level, source, tiledByHand(level, document), selection), 0, 2)
  if (sample.piles.length === 1)
    throw new InputError('The selection holds no hand-painted tiles to learn from.')
  const contents = new Set(sample.examples.flatMap(({ around }) => around).filter(Boolean))
  const rules = yield* part(learnRules(level, source, sample), 1, 2)
  const isJumble = rules.some(
    ({ choices = [] }) => new Set(choices.map((pile) => JSON.stringify(pile))).size > MOST_VARIANTS,
  )
  if (isJumble || (contents.size < 2 && sample.piles.length > 2))
    notify('Little in the sample follows from what lies underneath, so its tiles are mixed at random', {
      kind: 'warning',
      details: [
        from === 'roles'
          ? 'Undo, give its walls the Wall role or paint values under it, and learn again.'
          : 'Undo, paint its walls and floors on the value layer, and learn again.',
      ],
    })
  return rules
}

/** Adds the rules to the set that is being edited, or else to a new rule layer. */
export async function learnFromSelection(editor: Editor): Promise<void> {
  const editing = editingOf(editor)
  const source = editing?.layer.rules.source ?? usualSource(editor)
  const { id } = editor.document
  let rules: RuleDraft[] | undefined
  await runJob(
    editor,
    LABEL,
    () => learn(editor.document, source),
    (learned) => (rules = learned),
  )
  if (!rules) return
  if (editor.document.id !== id) return void notify(`“${LABEL}” was stopped because another tab is in front.`)
  if (editing) await editSet(editor, LABEL, (set) => addGroup(set, 'Learned', rules))
  else await newRuleLayer(editor, LABEL, source, addGroup(emptyRuleSet(editor.level), 'Learned', rules))
  showPage(editor, 'list')
  notify(`Learned ${countOf(rules.length, 'rule')}`, { kind: 'success' })
}
