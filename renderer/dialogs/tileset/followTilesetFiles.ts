import { basename } from 'pathe'
import { updateTileset } from '../../../shared/edit/tilesets/updateTileset'
import { factsOf } from '../../../shared/formats/tiled/facts'
import { presentLevel } from '../../../shared/level/history'
import type { Level } from '../../../shared/level/level'
import type { Tileset } from '../../../shared/level/tileset'
import { watchFile } from '../../bridge/watchFile'
import { formatHost } from '../../files/formatHost'
import { commitLevel, findDocument, updateDocument, useDocuments } from '../../state/documents'
import { isUnsaved } from '../../state/levelDocument'
import { notify } from '../../widgets/notify'
import { rereadTileset, tilesetFileCode } from './tilesetFiles'

function takeFromFile(documentId: string, fresh: Tileset): void {
  const document = findDocument(documentId)
  if (!document) return
  const level = updateTileset(presentLevel(document.history), fresh.slot, (old) =>
    old.file === fresh.file ? fresh : old,
  )
  commitLevel(`Reload tileset ${fresh.name}`, level, documentId)
  if (!isUnsaved(document)) updateDocument({ saved: level }, documentId)
}

async function writesTheSame(a: Tileset, b: Tileset, path: string, level: Level): Promise<boolean> {
  const { writeTilesetFile } = await tilesetFileCode()
  const textOf = (tileset: Tileset): string =>
    new TextDecoder().decode(writeTilesetFile(tileset, path, level))
  return textOf(a) === textOf(b)
}

async function catchUp(documentId: string, path: string): Promise<void> {
  const tilesetNow = (level: Level | null | undefined): Tileset | undefined =>
    level?.tilesets.find(({ file }) => file === path)
  const document = findDocument(documentId)
  const level = document && presentLevel(document.history)
  const stored = tilesetNow(level)
  if (!level || !stored) return
  // A file that is gone or half written leaves the level with the copy that it has.
  const fresh = await rereadTileset(stored, path, level).catch(() => null)
  if (!fresh || (!stored.missing && (await writesTheSame(stored, fresh, path, level)))) return

  const saved = tilesetNow(document.saved)
  const { tilesetCompanions } = await tilesetFileCode()
  const isEdited = stored !== saved && (await tilesetCompanions([stored], formatHost, level)).length > 0
  const latest = findDocument(documentId)
  if (!latest || tilesetNow(presentLevel(latest.history)) !== stored) return
  if (!isEdited) return takeFromFile(documentId, fresh)
  const isAsKnown =
    factsOf(stored).fingerprint === factsOf(fresh).fingerprint ||
    (saved && (await writesTheSame(saved, fresh, path, level)))
  if (isAsKnown) return
  notify(
    `${basename(path)} was changed elsewhere, and you have edited it here. Saving will replace that version.`,
    {
      kind: 'warning',
      action: { label: 'Take that version', run: () => takeFromFile(documentId, fresh) },
    },
  )
}

/** Keeps the active level's shared tilesets in step with their files, which another tab or program may save. */
export function followTilesetFiles(): void {
  let followed = ''
  let stops: (() => void)[] = []
  useDocuments.subscribe(({ activeId }) => {
    const document = findDocument(activeId)
    const paths = document ? presentLevel(document.history).tilesets.flatMap(({ file }) => file ?? []) : []
    const wanted = [activeId, ...paths].join('\0')
    if (wanted === followed) return
    followed = wanted
    for (const stop of stops) stop()
    stops = paths.map((path) => watchFile(path, () => void catchUp(activeId, path)))
    for (const path of paths) void catchUp(activeId, path)
  })
}
