import type { SaveResult } from '../../shared/bridge/results'
import type { Companion } from '../../shared/formats/format'
import { InputError } from '../../shared/InputError'
import { explaining } from './fileErrors'
import { inTurn } from './inTurn'
import { handedOverByDefault, type HandedOver } from './readAsset'
import { realLocation } from './realLocation'
import { stageFile, type Content, type StagedFile } from './stageFile'
import { fileStamp, stampOf } from './stamp'

export interface SaveRequest {
  readonly path: string
  readonly content: Content
  /** The stamp last seen; `null` for a new file; `any` to replace whatever is there. */
  readonly expected: string | null
  readonly companions?: readonly Companion[]
  readonly handedOver?: HandedOver
  /** Called just before the file is replaced, and again just after. */
  readonly keepVersion?: (path: string) => Promise<void>
}

/** False if it is there already. Throws if it would replace something that it mustn't. */
async function needsWriting({ path, bytes, kind }: Companion, handedOver: HandedOver): Promise<boolean> {
  const current = await fileStamp(path)
  if (current === null) return true
  if (current === stampOf(bytes)) return false
  const seen = kind === 'tileset' ? handedOver.get(await realLocation(path)) : undefined
  if (seen === current) return true
  throw InputError.inFile(
    path,
    seen
      ? 'the tileset has changed on disk since it was read'
      : 'a different file of this name is in the way',
  )
}

async function save(request: SaveRequest): Promise<SaveResult> {
  const { path, content, expected, companions = [], handedOver = handedOverByDefault, keepVersion } = request
  const main = await stageFile(path, content)
  const staged = new Map<Companion, StagedFile>()
  try {
    for (const companion of companions) {
      if (!(await needsWriting(companion, handedOver))) continue
      staged.set(companion, await stageFile(companion.path, [companion.bytes]))
    }
    await keepVersion?.(path)
    // Looked at last, so that a change made during a long write is still seen.
    const current = expected === 'any' ? null : await fileStamp(path)
    if (current !== null && current !== expected) return { saved: false, stamp: current }
    for (const [companion, file] of staged) {
      await file.commit()
      if (companion.kind === 'tileset') handedOver.set(await realLocation(companion.path), file.stamp)
    }
    await main.commit()
    await keepVersion?.(path)
    return { saved: true, stamp: main.stamp }
  } finally {
    await Promise.all([main, ...staged.values()].map((file) => file.discard()))
  }
}

/** Replaces nothing until the file and all its companions are whole on disk. Saves of one file keep their order. */
export function saveFile(request: SaveRequest): Promise<SaveResult> {
  const { path } = request
  // The first queue is joined at once, which fixes the order; the second is shared by every link to the file.
  return inTurn(path, async () => {
    const real = await explaining('write', path, () => realLocation(path))
    return inTurn(`real:${real}`, () => save(request))
  })
}
