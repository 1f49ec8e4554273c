import { mkdir, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { SaveResult } from '../../shared/bridge/results'
import type { Companion, FileCopy } from '../../shared/formats/format'
import { InputError } from '../../shared/InputError'
import { explaining } from './fileErrors'
import { inTurn } from './inTurn'
import { realLocation } from './realLocation'
import { stageCopy } from './stageCopy'
import { stageFile, type Content, type StagedFile } from './stageFile'
import { fileStamp, stampOf } from './stamp'

/** A tileset's file, which may replace the version `expected` and no other. */
export interface TilesetSave extends Companion {
  readonly expected: string
}

/** Another file of a project. `expected` is as for the main file. */
interface PartSave extends Companion {
  readonly expected: string | null
}

export interface SaveRequest {
  readonly path: string
  readonly content: Content
  /** The stamp last seen; `null` for a new file; `any` to replace whatever is there. */
  readonly expected: string | null
  readonly companions?: readonly Companion[]
  readonly copies?: readonly FileCopy[]
  readonly tilesets?: readonly TilesetSave[]
  readonly parts?: readonly PartSave[]
  /** Each goes last, and only if it is still the version `expected`. */
  readonly removed?: readonly { readonly path: string; readonly expected: string }[]
  readonly makeFolder?: boolean
  /** Called with each file just before something else replaces it. */
  readonly keepReplaced?: (path: string) => Promise<void>
  /** Called with the file and its tilesets, once they are in place. */
  readonly keepWritten?: (paths: readonly string[]) => Promise<void>
}

/** Art never replaces a file. False if it is there already. */
async function needsWriting({ path, bytes }: Companion): Promise<boolean> {
  const current = await fileStamp(path)
  if (current === null || current === stampOf(bytes)) return current === null
  throw InputError.inFile(path, 'a different file of this name is in the way')
}

async function replacesSomething(path: string, { stamp }: StagedFile): Promise<boolean> {
  return ![null, stamp].includes(await fileStamp(path))
}

const makeFolderOf = (path: string): Promise<unknown> =>
  explaining('write', path, () => mkdir(dirname(path), { recursive: true }))

async function changedAmong(parts: readonly PartSave[]): Promise<NonNullable<SaveResult['changedParts']>> {
  const changed = []
  for (const { path, expected } of parts) {
    const stamp = expected === 'any' ? null : await fileStamp(path)
    if (stamp !== null && stamp !== expected) changed.push({ path, stamp })
  }
  return changed
}

async function removeUnchanged({ removed = [], keepReplaced }: SaveRequest): Promise<void> {
  for (const { path, expected } of removed) {
    if ((await fileStamp(path)) !== expected) continue
    await keepReplaced?.(path)
    await explaining('write', path, () => rm(path))
  }
}

async function save(request: SaveRequest): Promise<SaveResult> {
  const { path, content, expected, companions = [], tilesets = [], keepReplaced, keepWritten } = request
  const { parts = [], copies = [] } = request
  if (request.makeFolder) await makeFolderOf(path)
  const main = await stageFile(path, content)
  const staged: StagedFile[] = []
  try {
    for (const part of parts) {
      await makeFolderOf(part.path)
      // One that is as it should be is left alone, so that whatever watches it isn't woken.
      if ((await fileStamp(part.path)) === stampOf(part.bytes)) continue
      staged.push(await stageFile(part.path, [part.bytes]))
      await keepReplaced?.(part.path)
    }
    for (const copy of copies) {
      const file = await stageCopy(copy, path)
      if (file) staged.push(file)
      if (file) await keepReplaced?.(copy.path)
    }
    for (const art of companions)
      if (await needsWriting(art)) staged.push(await stageFile(art.path, [art.bytes]))
    for (const tileset of tilesets) {
      staged.push(await stageFile(tileset.path, [tileset.bytes]))
      await keepReplaced?.(tileset.path)
    }
    if (keepReplaced && (await replacesSomething(path, main))) await keepReplaced(path)
    // Looked at last, so that a change made during a long write is still seen.
    const current = expected === 'any' ? null : await fileStamp(path)
    if (current !== null && current !== expected) return { saved: false, stamp: current }
    for (const tileset of tilesets) {
      const isAsExpected = (await fileStamp(tileset.path)) === tileset.expected
      if (!isAsExpected) return { saved: false, stamp: main.stamp, changedTileset: tileset.path }
    }
    const changedParts = await changedAmong(parts)
    if (changedParts.length > 0) return { saved: false, stamp: main.stamp, changedParts }
    // The main file goes last, so that a project never lists a file that isn't there yet.
    for (const file of [...staged, main]) await file.commit()
    await removeUnchanged(request)
    await keepWritten?.([path, ...[...tilesets, ...parts].map((file) => file.path)])
    return {
      saved: true,
      stamp: main.stamp,
      ...(parts.length > 0 && { partStamps: parts.map(({ bytes }) => stampOf(bytes)) }),
    }
  } finally {
    await Promise.all([main, ...staged].map((file) => file.discard()))
  }
}

/** Replaces nothing until the file and all that goes with it are whole on disk. Saves of one file keep their order. */
export function saveFile(request: SaveRequest): Promise<SaveResult> {
  const { path, tilesets = [] } = request
  // The first queue is joined at once, which fixes the order; the second is shared by every link to the file.
  return inTurn(path, async () => {
    const real = await explaining('write', path, () => realLocation(path))
    return inTurn(`real:${real}`, () =>
      tilesets.length > 0 ? inTurn('tilesets', () => save(request)) : save(request),
    )
  })
}
