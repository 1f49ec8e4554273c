import { basename } from 'pathe'
import type { Opened } from '../../shared/formats/format'
import {
  countTilesByImage,
  describeGrownSheets,
  keepTilesOnArt,
} from '../../shared/formats/tiled/grownSheets'
import type { Step } from '../../shared/level/history'
import type { Editor } from '../editor/Editor'
import { ask } from '../widgets/ask'
import { notify } from '../widgets/notify'

/** Only the designer knows which art a Tiled map meant. `null` if there is nothing to ask. */
export async function askAboutGrownSheets(opened: Opened, path: string): Promise<Step | 'unanswered' | null> {
  const details = describeGrownSheets(opened)
  if (details.length === 0) return null
  const answer = await ask({
    title: `Was ${basename(path)} painted before its sheet changed?`,
    message: 'A Tiled map counts tiles row by row, so other columns put other tiles in its cells.',
    details,
    buttons: [
      { id: 'count', label: 'Count by the new image' },
      { id: 'keep', label: 'Keep tiles on their art', variant: 'primary' },
    ],
  })
  if (!answer) return 'unanswered'
  return answer === 'keep'
    ? { label: 'Keep tiles on their art', level: keepTilesOnArt(opened) }
    : { label: 'Count tiles by the new image', level: countTilesByImage(opened) }
}

/** For the tab `id`, which has just been opened. */
export async function settleGrownSheets(
  editor: Editor,
  id: string,
  opened: Opened,
  path: string,
): Promise<void> {
  const step = await askAboutGrownSheets(opened, path)
  if (step === 'unanswered') {
    notify(`${basename(path)} is counted by the new image, as in Tiled`, {
      kind: 'warning',
      details: ['A save settles that. To be asked again, close it and open it.'],
      subject: path,
    })
  } else if (step) editor.documents.commitStep(step, id)
}
