import { basename, dirname, join } from 'pathe'
import { belfryDocument } from '../../shared/formats/belfry/belfryDocument'
import { printJson } from '../../shared/formats/document/printJson'
import { session } from '../bridge/bridge'
import type { LevelDocument } from '../editor/documents/levelDocument'
import { suggestedPath } from '../files/filePaths'
import { pacer } from '../widgets/pause'

/** Time for the browser to ask where the file goes, and to read it. */
const DOWNLOAD_MS = 600_000

/**
 * Uses no worker and no code that loads on demand, since both come from the server. Paths in the file are
 * relative to the level's own folder, or else to the first root.
 */
export async function downloadLevel(tab: LevelDocument): Promise<void> {
  const { level } = tab
  const name = basename(suggestedPath(tab, 'belfry'))
  const path = join(tab.file ? dirname(tab.file.path) : (session().roots[0] ?? '/'), name)
  const pieces: BlobPart[] = []
  const pause = pacer()
  for (const piece of printJson(belfryDocument(level, path), path)) {
    pieces.push(piece as BlobPart)
    await pause()
  }
  const href = URL.createObjectURL(new Blob(pieces))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS)
}
