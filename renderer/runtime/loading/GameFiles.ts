import { dirname, resolve } from 'pathe'
import { sizeInHeader } from '../../../shared/formats/assets/sizeInHeader'
import { isUrl } from '../../../shared/formats/assets/storedPaths'
import type { Source } from '../../../shared/formats/format'
import type { ProjectHost } from '../../../shared/formats/projectFormat'
import { InputError } from '../../../shared/InputError'
import { decodeImage } from '../../widgets/decodeImage'
import type { GameFile } from '../api'

/** Asked for in this way, Node's modules are nothing to a bundler. */
interface NodeProcess {
  getBuiltinModule?(name: 'node:fs/promises'): { readFile(url: URL): Promise<Uint8Array> }
  getBuiltinModule?(name: 'node:url'): { pathToFileURL(path: string): URL }
}

const node = (): NodeProcess | undefined => (globalThis as { process?: NodeProcess }).process

const isAddress = (file: GameFile): file is string | URL => typeof file === 'string' || file instanceof URL

function urlOf(address: string | URL): URL {
  const base = globalThis.document?.baseURI ?? globalThis.location?.href
  if (base || address instanceof URL || /^(?:https?|file|data|blob):/.test(address))
    return new URL(address, base)
  return node()!.getBuiltinModule!('node:url').pathToFileURL(address)
}

async function download(url: URL): Promise<Uint8Array> {
  const fs = url.protocol === 'file:' && node()?.getBuiltinModule?.('node:fs/promises')
  if (fs) return fs.readFile(url)
  const response = await fetch(url)
  if (!response.ok) throw new Error(`the server answered ${response.status}`)
  // Development servers give their front page for any file that they lack.
  if (response.headers.get('content-type')?.startsWith('text/html'))
    throw new Error('the server sent a web page in its place, so it probably has no such file')
  return new Uint8Array(await response.arrayBuffer())
}

async function bytesOf(file: GameFile): Promise<Uint8Array> {
  if (isAddress(file)) return download(urlOf(file))
  if (file instanceof Uint8Array) return file
  if (file instanceof ArrayBuffer) return new Uint8Array(file)
  if (file instanceof Blob || file instanceof Response) return new Uint8Array(await file.arrayBuffer())
  return new TextEncoder().encode(JSON.stringify(file))
}

const notForGames = (): never => {
  throw new Error('A game only reads levels and their art')
}

/** The files of one game, each read once. Readers know them by absolute paths, which are those of their addresses. */
export class GameFiles {
  /** That of the level or project that was asked for. */
  readonly path: string
  readonly host: ProjectHost = {
    readFile: async (path) => (await this.read(path)).bytes,
    readAsset: (path) =>
      this.read(path).then(
        ({ bytes }) => bytes,
        () => null,
      ),
    imageSize: (path) =>
      this.read(path).then(
        ({ bytes }) => sizeInHeader(bytes),
        () => null,
      ),
    decodeImage,
    readTiledProjects: async () => [],
    canCopy: notForGames,
    placeBuiltInSheet: notForGames,
    listFiles: notForGames,
    compress: notForGames,
    decompress: notForGames,
  }

  readonly #base: URL
  readonly #given: ReadonlyMap<string, GameFile>
  readonly #read = new Map<string, Promise<Source>>()

  constructor(main: GameFile, standIns: Readonly<Record<string, GameFile>> = {}) {
    if (typeof main === 'string' && /^\s*\{/.test(main))
      throw new TypeError("Text is taken for an address. Parse a file's JSON before you hand it over")
    const own = isAddress(main) ? urlOf(main) : undefined
    // Data lies in no folder, so what it names is looked for beside the page.
    this.#base = own?.pathname.startsWith('/') ? own : urlOf('(data)')
    this.path = decodeURIComponent(this.#base.pathname.replaceAll(/%(?![\da-f]{2})/gi, '%25'))
    const folder = dirname(this.path)
    const others = Object.entries(standIns).map(([path, file]) => [resolve(folder, path), file] as const)
    this.#given = new Map([...others, [this.path, main]])
  }

  /** Throws an `InputError` that names the file and the cause. */
  read(path: string): Promise<Source> {
    if (!this.#read.has(path)) this.#read.set(path, this.#fetch(path))
    return this.#read.get(path)!
  }

  async #fetch(path: string): Promise<Source> {
    if (isUrl(path) || path.startsWith('//'))
      throw InputError.inFile(path, "a game's files must lie where its level or project does")
    const file =
      this.#given.get(path) ?? new URL(path.split('/').map(encodeURIComponent).join('/'), this.#base)
    try {
      return { path, bytes: await bytesOf(file) }
    } catch (error) {
      const { code, message } = error as Error & { code?: string }
      const isOnDisk = globalThis.location?.protocol === 'file:'
      const cause = isOnDisk ? 'a page that is opened from disk must be served' : message
      throw InputError.inFile(
        path,
        code === 'ENOENT' ? 'there is no such file' : `it can't be loaded: ${cause}`,
      )
    }
  }
}
