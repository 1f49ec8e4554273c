import { randomUUID } from 'node:crypto'
import { basename, dirname, extname } from 'node:path'
import type { Handlers } from '../../shared/bridge/methods'
import type { SaveResult } from '../../shared/bridge/results'
import { isMapImage } from '../../shared/formats/assets/isMapImage'
import { sizeInHeader } from '../../shared/formats/assets/sizeInHeader'
import { bundleFolderOf } from '../../shared/formats/bundle/bundleFolder'
import { projectFormatOf } from '../../shared/formats/detectFormat'
import type { Companion, FileCopy } from '../../shared/formats/format'
import { formatByExtension } from '../../shared/formats/formats'
import { levelFolderOf } from '../../shared/formats/project/levelFiles'
import { projectFormatByExtension } from '../../shared/formats/projectFormats'
import { InputError } from '../../shared/InputError'
import { absolutePath, isInside } from '../files/absolutePath'
import { IMAGE_NAME, imageSize } from '../files/imageSize'
import { inTurn } from '../files/inTurn'
import { isTiledAsset } from '../files/isTiledAsset'
import { listFiles } from '../files/listFiles'
import { isSafeToLookAt } from '../files/networkHosts'
import { outsideArt } from '../files/outsideArt'
import { placeArt } from '../files/placeArt'
import { readAsset, readMapImage, readSmallAsset } from '../files/readAsset'
import { readFileBytes } from '../files/readFileBytes'
import { readHead } from '../files/readHead'
import { readTiledProjects } from '../files/readTiledProjects'
import { realLocation } from '../files/realLocation'
import { saveFile, type TilesetSave } from '../files/saveFile'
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
  /** The stamps that each tileset was read or written under, by its real location: only those may be saved over. */
  const handedOver = new Map<string, Set<string>>()
  const saves = randomUUID()
  const level = (path: string): Promise<string> => permittedLevel(access, path)

  async function handOver(path: string, bytes: Uint8Array): Promise<string> {
    const [real, stamp] = [await realLocation(path), stampOf(bytes)]
    handedOver.set(real, (handedOver.get(real) ?? new Set<string>()).add(stamp))
    return stamp
  }

  const wasHandedOver = async (path: string): Promise<boolean> =>
    isSafeToLookAt(path) && handedOver.has(await realLocation(path))

  async function permittedCompanion(given: string): Promise<string> {
    const path = absolutePath(given)
    if (!(await access.allowsCompanion(path, await wasHandedOver(path))))
      throw InputError.inFile(path, access.refusal)
    return path
  }

  /** One that has been emptied or broken is known only by its name. */
  async function levelOrTileset(path: string): Promise<string> {
    const isTileset = /\.ts[xj]$/i.test(path) || (await wasHandedOver(absolutePath(path)))
    return isTileset ? permittedCompanion(path) : level(path)
  }

  async function permittedArt({ path: given, bytes }: Companion): Promise<Companion> {
    const path = await permittedCompanion(given)
    if (isImage(path, bytes)) return { path, bytes }
    throw InputError.inFile(path, 'only a PNG, JPEG, GIF, WebP or BMP image can be put there')
  }

  async function permittedTileset({ path: given, bytes, expected }: TilesetSave): Promise<TilesetSave> {
    const path = await permittedCompanion(given)
    if (isTiledAsset(bytes) && handedOver.get(await realLocation(path))?.has(expected))
      return { path, bytes, expected }
    throw InputError.inFile(path, 'only a tileset that was read from there can be saved there')
  }

  /** An export puts its levels in a folder that is named after the file that the user chose. */
  async function permittedPart<T extends { readonly path: string }>(part: T, main: string): Promise<T> {
    const path = absolutePath(part.path)
    const format = formatByExtension(path)
    const isExported = isInside(levelFolderOf(main), path) && (format?.loadReader ?? format?.loadWorldWriter)
    return { ...part, path: isExported ? await permittedCompanion(path) : await level(path) }
  }

  /** A copy with a level's extension could be read by the page, so its source must lie where the page may write. */
  async function canCopy(path: string): Promise<boolean> {
    const head = await readHead(path)
    if (!head) return false
    const mayBeLevel = !!(formatByExtension(path)?.loadReader ?? projectFormatByExtension(path))
    return !!sizeInHeader(head) || access.allowsCompanion(absolutePath(path), !mayBeLevel)
  }

  async function permittedCopy({ from, path: given }: FileCopy, main: string): Promise<FileCopy> {
    const path = await permittedCompanion(given)
    if (dirname(path) !== bundleFolderOf(main) || extname(path) !== extname(from))
      throw InputError.inFile(path, "a copy goes in its bundle's folder, and keeps its extension")
    if (!(await canCopy(from))) throw InputError.inFile(from, "this file can't be copied")
    return { from, path }
  }

  async function placePermittedArt(path: string, bytes: Uint8Array): Promise<string> {
    return placeArt((await permittedArt({ path, bytes })).path, bytes)
  }

  // The level matters more than its copy: a full data folder must not stop a save.
  const keepReplaced = (path: string): Promise<void> => versions.keep(path).catch(console.warn)
  const keepWritten = (paths: readonly string[]): Promise<void> =>
    versions.keepTogether(paths).catch(console.warn)

  return {
    async readLevel({ path }) {
      const bytes = await readFileBytes(await level(path))
      if (projectFormatOf({ bytes })) await access.admitProject(absolutePath(path), bytes)
      return { bytes, stamp: stampOf(bytes) }
    },
    listFiles: async ({ path }) => listFiles(await permittedCompanion(path)),
    fileStamp: async ({ path }) => fileStamp(await level(path)),
    // In turn from the moment it arrives, since checking access takes a time that varies.
    saveFile: (request) =>
      inTurn(`${saves}:${request.path}`, async () => {
        const path = await level(request.path)
        const companions = await Promise.all((request.companions ?? []).map(permittedArt))
        const copies: FileCopy[] = []
        for (const copy of request.copies ?? []) copies.push(await permittedCopy(copy, path))
        const tilesets = await Promise.all((request.tilesets ?? []).map(permittedTileset))
        const parts = await Promise.all((request.parts ?? []).map((part) => permittedPart(part, path)))
        const removed = await Promise.all((request.removed ?? []).map((part) => permittedPart(part, path)))
        const { bytes, expected, makeFolder, keep = 'both' } = request
        const files = [{ path, bytes }, ...companions, ...tilesets, ...parts]
        for (const file of files) watcher.expectOwnSave(file.path, file.bytes)
        let result: SaveResult | undefined
        try {
          result = await saveFile({
            path,
            content: [bytes],
            expected,
            companions,
            copies,
            tilesets,
            parts,
            removed,
            makeFolder,
            keepReplaced: keep === 'neither' ? undefined : keepReplaced,
            keepWritten: keep === 'both' ? keepWritten : undefined,
          })
          if (!result.saved || tilesets.length === 0) return result
          return {
            ...result,
            tilesetStamps: await Promise.all(tilesets.map((file) => handOver(file.path, file.bytes))),
          }
        } finally {
          if (!result?.saved) for (const file of files) watcher.forgetOwnSave(file.path)
        }
      }),
    placeArt: ({ path, bytes }) => placePermittedArt(path, bytes),
    async readAsset({ path }) {
      if (!isMapImage(path)) return readAsset(path)
      // A map is a level too, so it is read only from where a tileset could be saved.
      return (await access.allowsCompanion(path, true)) ? readMapImage(path) : null
    },
    async readTileset({ path }) {
      const bytes = await readAsset(path)
      return bytes && isTiledAsset(bytes) ? { bytes, stamp: await handOver(path, bytes) } : null
    },
    readSmallAssets: ({ paths }) => Promise.all(paths.map(readSmallAsset)),
    imageSizes: ({ paths }) => Promise.all(paths.map((path) => imageSize(path))),
    canCopy: ({ path }) => canCopy(path),
    outsideArt: async ({ art, level: path }) =>
      outsideArt(art, path && (await level(path)), defaultFolder ? [defaultFolder] : []),
    async readTiledProjects({ path }) {
      const projects = await readTiledProjects(path)
      // A world saves its types there.
      if (projectFormatByExtension(path) && (await access.allowsLevel(absolutePath(path))))
        for (const project of projects) if (project.path) access.recall(project.path)
      return projects
    },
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
    watch: ({ paths, idle = [] }) =>
      inTurn(`${saves}:watch`, async () => {
        const allowed = await Promise.all(idle.map((path) => access.allowsLevel(path).catch(() => false)))
        watcher.watch(
          paths,
          idle.filter((_, i) => allowed[i]),
        )
      }),
    listVersions: async ({ path }) => versions.list(await levelOrTileset(path)),
    async readVersion({ path, id }) {
      if (await access.allowsLevel(absolutePath(path))) return versions.read(absolutePath(path), id)
      const bytes = await versions.read(await levelOrTileset(path), id)
      if (!isTiledAsset(bytes)) throw InputError.inFile(path, access.refusal)
      return bytes
    },
  }
}
