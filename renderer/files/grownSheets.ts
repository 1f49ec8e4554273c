import { basename } from 'pathe'
import type { Opened } from '../../shared/formats/format'
import {
  countTilesByImage,
  describeGrownSheets,
  keepTilesOnArt,
} from '../../shared/formats/tiled/grownSheets'
import type { Step } from '../../shared/level/history'
import { ask } from '../widgets/ask'

/** Only the designer knows which art a Tiled map meant. `null` if there is nothing to ask, or no answer. */
export async function askAboutGrownSheets(opened: Opened, path: string): Promise<Step | null> {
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
  if (!answer) return null
  return answer === 'keep'
    ? { label: 'Keep tiles on their art', level: keepTilesOnArt(opened) }
    : { label: 'Count tiles by the new image', level: countTilesByImage(opened) }
}
