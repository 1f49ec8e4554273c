import { basename } from 'pathe'
import { artFromElsewhere } from '../../../shared/formats/artFromElsewhere'
import type { Written } from '../../../shared/formats/format'
import { countOf } from '../../../shared/formats/phrases'
import { bridge } from '../../bridge/bridge'
import { confirmAction } from '../../widgets/ask'

/** By tab or project, so that exporting again asks only about art that is new. */
const agreed = new Map<string, ReadonlySet<string>>()

/** A stranger's level can name any picture on this machine, so art from elsewhere goes out only by consent. */
export async function mayPublishArt(
  { id, file }: { readonly id: string; readonly file: { readonly path: string } | null },
  path: string,
  written: Pick<Written, 'publishedArt' | 'artByLevel'>,
): Promise<boolean> {
  const outside = await artFromElsewhere(written, file?.path ?? null, (art, level) =>
    bridge.outsideArt({ art, level }),
  )
  const unasked = outside.filter((place) => !agreed.get(id)?.has(place))
  if (unasked.length === 0) return true
  const includes = await confirmAction('Include it', {
    title: 'Include art from outside the level’s folder?',
    message: `Anyone who is given ${basename(path)} could see the art that it takes from ${countOf(unasked.length, 'file')} elsewhere on this computer:`,
    details: unasked,
  })
  if (includes) agreed.set(id, new Set(outside))
  return includes
}
