import { imageProblem } from '../../shared/edit/tilesets/sheets'
import { InputError } from '../../shared/InputError'
import { PLAIN_TOWER_LOOK, towerLookOf, type TowerLook } from '../../shared/level/towerLook'
import { defined, sameJson } from '../../shared/plainValues'
import { moveCamera } from '../editor/cameras'
import type { Editor } from '../editor/Editor'
import { chooseImages } from '../files/chooseImages'

/** A level that is plain again stores no look, so an older Belfry can open it. */
export function changeTowerLook(editor: Editor, label: string, changes: Partial<TowerLook>): void {
  editor.edit(label, (level) => {
    const look = defined({ ...towerLookOf(level), ...changes })
    if (sameJson(look, towerLookOf(level))) return level
    return defined({ ...level, towerLook: sameJson(look, PLAIN_TOWER_LOOK) ? undefined : look })
  })
}

/** Most of a tall tower is out of sight, where a change would seem to have done nothing. */
export function revealEnd(editor: Editor, end: 'top' | 'base'): void {
  moveCamera(editor, 'tower', ({ bounds }, camera) => {
    const half = camera.height / 2 / camera.zoom
    const y =
      end === 'top'
        ? Math.min(camera.y, bounds.y + half)
        : Math.max(camera.y, bounds.y + bounds.height - half)
    return { ...camera, y }
  })
}

export async function chooseSkyImage(editor: Editor): Promise<void> {
  const { id } = editor.document
  const [image] = await chooseImages(editor, 'Choose a sky')
  if (!image || editor.document.id !== id) return
  const problem = imageProblem(image)
  if (problem) throw InputError.inFile(image.path, problem)
  changeTowerLook(editor, 'Choose sky image', { skyImage: image.path })
}
