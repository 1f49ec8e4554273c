import { addLayer } from '../../shared/edit/layers/addLayer'
import { changeLayer, type LayerSettings } from '../../shared/edit/layers/changeLayer'
import { duplicateLayer } from '../../shared/edit/layers/duplicateLayer'
import { placeAbove, placeAtTop, removeLayer, type LayerPlace } from '../../shared/edit/layers/layerPlace'
import { moveLayer } from '../../shared/edit/layers/moveLayer'
import type { PaintTarget } from '../../shared/edit/layers/targetLayers'
import { keepThingsWorking } from '../../shared/edit/paint/keepThingsWorking'
import { setCellSize } from '../../shared/edit/rules/setCellSize'
import { imageProblem } from '../../shared/edit/tilesets/sheets'
import { InputError } from '../../shared/InputError'
import type { Size } from '../../shared/level/geometry'
import type { Layer } from '../../shared/level/layer'
import { findLayer } from '../../shared/level/layerTree'
import type { Role } from '../../shared/level/role'
import { targetLayer } from '../editor/documents/levelDocument'
import type { Editor } from '../editor/Editor'
import { runEdit } from '../editor/runEdit'
import { chooseImages } from '../files/chooseImages'
import { currentRows, setUnfolded } from './layerList'
import { targetOf } from './layerRows'

/** Opens the groups around it, so that the chosen row is always there to see. */
export function chooseTarget(editor: Editor, target: PaintTarget): void {
  const groups = target === 'auto' ? [] : (findLayer(editor.level, target)?.groups ?? [])
  for (const group of groups) setUnfolded(editor, group, true)
  editor.tools.chooseTarget(target)
}

/** The listed layers from the top, Auto included. */
function listedTargets(editor: Editor): PaintTarget[] {
  return currentRows(editor)
    .filter(({ object }) => !object)
    .map(targetOf)
}

export function chooseNextTarget(editor: Editor, rowsDown: number): void {
  const targets = listedTargets(editor)
  const next = targets[targets.indexOf(editor.document.target) + rowsDown]
  if (next !== undefined) chooseTarget(editor, next)
}

export function setLayer(editor: Editor, id: number, label: string, settings: LayerSettings): void {
  editor.edit(label, (level) => changeLayer(level, id, settings))
}

/** None turns off all that is on a layer, its things too. */
export function setLayerRole(editor: Editor, id: number, label: string, role: Role | undefined): void {
  editor.edit(label, (level) => {
    const changed = changeLayer(level, id, { role })
    return role === 'none' ? changed : keepThingsWorking(level, changed)
  })
}

export function setLayerCellSize(editor: Editor, id: number, cell: Size): void {
  void runEdit(editor, 'Layer cell size', (level) => setCellSize(level, id, cell))
}

export function toggleVisible(editor: Editor, { id, visible }: Layer): void {
  setLayer(editor, id, visible ? 'Hide layer' : 'Show layer', { visible: !visible })
}

export function toggleLocked(editor: Editor, { id, locked }: Layer): void {
  setLayer(editor, id, locked ? 'Unlock layer' : 'Lock layer', { locked: !locked })
}

/** Inside the chosen group, above the chosen layer, or under Auto above everything. */
export function addAndChooseLayer(editor: Editor, type: Layer['type']): void {
  const level = editor.level
  const chosen = targetLayer(editor.document)
  const place =
    chosen && chosen.type !== 'group' ? placeAbove(level, chosen.id) : placeAtTop(level, chosen?.id ?? null)
  editor.edit(type === 'group' ? 'Add group' : 'Add layer', () => addLayer(level, type, place))
  chooseTarget(editor, level.nextLayerId)
}

export function duplicateAndChoose(editor: Editor, { id }: Layer): void {
  const { nextLayerId } = editor.level
  editor.edit('Duplicate layer', (level) => duplicateLayer(level, id))
  chooseTarget(editor, nextLayerId)
}

/** Chooses the nearest row that is left, looking down the list first. */
export function deleteLayer(editor: Editor, { id }: Layer): void {
  const before = listedTargets(editor)
  const index = before.indexOf(id)
  editor.edit('Delete layer', (level) => removeLayer(level, id))
  const left = new Set(listedTargets(editor))
  chooseTarget(
    editor,
    before.slice(index).find((row) => left.has(row)) ?? before.findLast((row) => left.has(row)) ?? 'auto',
  )
}

export function moveAndChoose(editor: Editor, id: number, place: LayerPlace): void {
  editor.edit('Move layer', (level) => moveLayer(level, id, place))
  chooseTarget(editor, id)
}

export async function chooseLayerImage(editor: Editor, { id }: Layer): Promise<void> {
  const [image] = await chooseImages(editor, 'Choose an image')
  if (!image) return
  const problem = imageProblem(image)
  if (problem) throw InputError.inFile(image.path, problem)
  setLayer(editor, id, 'Choose layer image', { image })
}
