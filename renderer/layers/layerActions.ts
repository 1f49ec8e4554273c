import { addLayer } from '../../shared/edit/layers/addLayer'
import { changeLayer, type LayerSettings } from '../../shared/edit/layers/changeLayer'
import { duplicateLayer } from '../../shared/edit/layers/duplicateLayer'
import { placeAbove, placeAtTop, removeLayer, type LayerPlace } from '../../shared/edit/layers/layerPlace'
import { moveLayer } from '../../shared/edit/layers/moveLayer'
import { imageProblem } from '../../shared/edit/tilesets/sheets'
import { InputError } from '../../shared/InputError'
import type { Layer } from '../../shared/level/layer'
import { findLayer } from '../../shared/level/layerTree'
import { activeDocument, currentLevel, editLevel } from '../editor/documents/documents'
import type { PaintTarget } from '../editor/documents/levelDocument'
import { chooseImages } from '../files/chooseImages'
import { currentRows, setUnfolded } from './layerList'
import { targetOf } from './layerRows'
import { pairToolAndTarget } from './pairToolAndTarget'

/** The layer being painted on; `undefined` under Auto. */
export function chosenLayer(): Layer | undefined {
  const { target } = activeDocument()
  return target === 'auto' ? undefined : findLayer(currentLevel(), target)?.layer
}

/** Opens the groups around it, so that the chosen row is always there to see. */
export function chooseTarget(target: PaintTarget): void {
  const groups = target === 'auto' ? [] : (findLayer(currentLevel(), target)?.groups ?? [])
  for (const group of groups) setUnfolded(group, true)
  pairToolAndTarget(target)
}

/** The listed layers from the top, Auto included. */
function listedTargets(): PaintTarget[] {
  return currentRows()
    .filter(({ object }) => !object)
    .map(targetOf)
}

export function chooseNextTarget(rowsDown: number): void {
  const targets = listedTargets()
  const next = targets[targets.indexOf(activeDocument().target) + rowsDown]
  if (next !== undefined) chooseTarget(next)
}

export function setLayer(id: number, label: string, settings: LayerSettings): void {
  editLevel(label, (level) => changeLayer(level, id, settings))
}

export function toggleVisible({ id, visible }: Layer): void {
  setLayer(id, visible ? 'Hide layer' : 'Show layer', { visible: !visible })
}

export function toggleLocked({ id, locked }: Layer): void {
  setLayer(id, locked ? 'Unlock layer' : 'Lock layer', { locked: !locked })
}

/** Inside the chosen group, above the chosen layer, or under Auto above everything. */
export function addAndChooseLayer(type: Layer['type']): void {
  const level = currentLevel()
  const chosen = chosenLayer()
  const place =
    chosen && chosen.type !== 'group' ? placeAbove(level, chosen.id) : placeAtTop(level, chosen?.id ?? null)
  editLevel(type === 'group' ? 'Add group' : 'Add layer', () => addLayer(level, type, place))
  chooseTarget(level.nextLayerId)
}

export function duplicateAndChoose({ id }: Layer): void {
  const { nextLayerId } = currentLevel()
  editLevel('Duplicate layer', (level) => duplicateLayer(level, id))
  chooseTarget(nextLayerId)
}

/** Chooses the nearest row that is left, looking down the list first. */
export function deleteLayer({ id }: Layer): void {
  const before = listedTargets()
  const index = before.indexOf(id)
  editLevel('Delete layer', (level) => removeLayer(level, id))
  const left = new Set(listedTargets())
  chooseTarget(
    before.slice(index).find((row) => left.has(row)) ?? before.findLast((row) => left.has(row)) ?? 'auto',
  )
}

export function moveAndChoose(id: number, place: LayerPlace): void {
  editLevel('Move layer', (level) => moveLayer(level, id, place))
  chooseTarget(id)
}

export async function chooseLayerImage({ id }: Layer): Promise<void> {
  const [image] = await chooseImages('Choose an image')
  if (!image) return
  const problem = imageProblem(image)
  if (problem) throw InputError.inFile(image.path, problem)
  setLayer(id, 'Choose layer image', { image })
}
