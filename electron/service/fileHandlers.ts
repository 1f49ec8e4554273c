import { randomUUID } from 'node:crypto'
import { basename } from 'node:path'
import type { Handlers } from '../../shared/bridge/methods'
import type { SaveResult } from '../../shared/bridge/results'
import type { Companion } from '../../shared/formats/format'
import { InputError } from '../../shared/InputError'
import { absolutePath } from '../files/absolutePath'
import { IMAGE_NAME, imageSize, sizeInHeader } from '../files/imageSize'
import { inTurn } from '../files/inTurn'
import { isTiledAsset } from '../files/isTiledAsset'
import { placeArt } from '../files/placeArt'
import { readAsset, type HandedOver } from '../files/readAsset'
import { readFileBytes } from '../files/readFileBytes'
import { realLocation } from '../files/realLocation'
import { saveFile } from '../files/saveFile'
import { fileStamp, stampOf } from '../files/stamp'
import type { SavedVersions } from '../userData/SavedVersions'
import { permittedLevel, type Access } from './access'
import type { PageWatcher } from './PageWatcher'

interface Parts {
  readonly access: Access
  readonly versions: SavedVersions
  readonly watcher: PageWatcher
  /** Where an image goes when its level has no folder yet. */
  readonly defaultFolder: string | undefined
}

const isImage = (path: string, bytes: Uint8Array): boolean => IMAGE_NAME.test(path) && !!sizeInHeader(bytes)

/** The calls that touch the user's own files, each behind the shell's rules of access. */
export function fileHandlers({ access, versions, watcher, defaultFolder }: Parts): Partial<Handlers> {
  const handedOver: HandedOver = new Map()
  const saves = randomUUID()
  const level = (path: string): Promise<string> => permittedLevel(access, path)

  async function permittedCompanion({ path: given, bytes, kind }: Companion): Promise<Companion> {
    const path = absolutePath(given)
    const wasRead = kind === 'tileset' && handedOver.has(await realLocation(path))
    if (!(await access.allowsCompanion(path, wasRead))) throw InputError.inFile(path, access.refusal)
    if (!isTiledAsset(bytes) && !(kind === 'art' && isImage(path, bytes))) {
      throw InputError.inFile(
        path,
        'only a tileset, or a PNG, JPEG, GIF, WebP or BMP image, can be put there',
      )
    }
    return { path, bytes, kind }
  }

  async function placePermittedArt(given: string, bytes: Uint8Array): Promise<string> {
    return placeArt((await permittedCompanion({ path: given, bytes, kind: 'art' })).path, bytes)
  }

  // The level matters more than its copy: a full data folder must not stop a save.
  const keepVersion = (path: string): Promise<void> => versions.keep(path).catch(console.warn)

  return {
    async readLevel({ path }) {
      const bytes = await readFileBytes(await level(path))
      return { bytes, stamp: stampOf(bytes) }
    },
    fileStamp: async ({ path }) => fileStamp(await level(path)),
    // In turn from the moment it arrives, since checking access takes a time that varies.
    saveFile: (request) =>
      inTurn(`${saves}:${request.path}`, async () => {
        const path = await level(request.path)
        const companions = await Promise.all((request.companions ?? []).map(permittedCompanion))
        const files = [{ path, bytes: request.bytes }, ...companions]
        for (const file of files) watcher.expectOwnSave(file.path, file.bytes)
        let result: SaveResult | undefined
        try {
          result = await saveFile({
            path,
            content: [request.bytes],
            expected: request.expected,
            companions,
            handedOver,
            keepVersion: request.keepVersion ? keepVersion : undefined,
          })
          return result
        } finally {
          if (!result?.saved) for (const file of files) watcher.forgetOwnSave(file.path)
        }
      }),
    placeArt: ({ path, bytes }) => placePermittedArt(path, bytes),
    readAsset: ({ path }) => readAsset(path, handedOver),
    imageSize: ({ path }) => imageSize(path),
    async importImage({ name, bytes, folder = defaultFolder }) {
      if (!isImage(name, bytes))
        throw InputError.inFile(name, "this isn't a PNG, JPEG, GIF, WebP or BMP image")
      if (!folder)
        throw InputError.inFile(name, 'save the level first, so that the image has a folder to go in')
      for (;;) {
        const path = await placePermittedArt(absolutePath(folder, basename(name)), bytes)
        const { stamp } = await saveFile({ path, content: [bytes], expected: null })
        // Otherwise another file took the name in the meantime.
        if (stamp === stampOf(bytes)) return path
      }
    },
    watch: ({ paths }) => watcher.watch(paths),
    listVersions: async ({ path }) => versions.list(await level(path)),
    readVersion: async ({ path, id }) => versions.read(await level(path), id),
  }
}
