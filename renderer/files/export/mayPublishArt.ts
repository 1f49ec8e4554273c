import { countOf } from '../../../shared/formats/phrases'
import { basename } from '../../../shared/paths'
import { bridge } from '../../bridge/bridge'
import type { LevelDocument } from '../../editor/documents/levelDocument'
import { ask } from '../../widgets/ask'

/** By tab, so that exporting again asks only about art that is new. */
const agreed = new Map<string, ReadonlySet<string>>()

/** A stranger's level can name any picture on this machine, so art from elsewhere goes out only by consent. */
export async function mayPublishArt(
  { id, file }: LevelDocument,
  path: string,
  art: readonly string[] = [],
): Promise<boolean> {
  if (art.length === 0) return true
  const outside = await bridge.outsideArt({ art, level: file?.path ?? null })
  const unasked = outside.filter((place) => !agreed.get(id)?.has(place))
  if (unasked.length === 0) return true
  const answer = await ask({
    title: 'Include art from outside the level’s folder?',
    message: `Anyone who is given ${basename(path)} could see the art that it takes from ${countOf(unasked.length, 'file')} elsewhere on this computer:`,
    details: unasked,
    buttons: [
      { id: 'include', label: 'Include it', variant: 'danger' },
      { id: 'cancel', label: 'Cancel', variant: 'primary' },
    ],
  })
  if (answer !== 'include') return false
  agreed.set(id, new Set(outside))
  return true
}
