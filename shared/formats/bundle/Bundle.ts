import { basename, dirname, join, parse } from 'pathe'
import { loadImage } from '../../draw/loadImages'
import { InputError } from '../../InputError'
import { collectBytes } from '../../joinBytes'
import { mapLayers } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { ImageRef } from '../../level/tileset'
import { usesBuiltInTiles } from '../../level/usedTiles'
import { isMapImage } from '../assets/isMapImage'
import { isUrl } from '../assets/storedPaths'
import { withCompanions } from '../assets/withCompanions'
import { getsPlainCopy } from '../assets/withPlainImages'
import type { Companion, Format, FormatHost, Written } from '../format'
import { checksumOf, encodePng } from '../png/encodePng'
import { isCompressed } from '../tiled/cells/encoding'
import { factsOf, keptWith } from '../tiled/facts'
import { bundleFolderOf } from './bundleFolder'
import { detached } from './detached'

type Use = 'image' | 'converted' | 'absorbed' | 'property'

/** A property's file is copied as it is, so the files that one of these names don't come with it. */
const NAMES_FILES = /\.(?:tm[xj]|ts[xj]|t[xj]|belfry|belfry-project|ldtk|world)$/i

/** Phaser, which is what TMJ is mostly loaded by, can't unpack cells. */
function withPlainCells(level: Level): Level {
  const layers = mapLayers(level.layers, (layer) =>
    isCompressed(factsOf(layer).encoding ?? 'csv')
      ? { ...layer, kept: keptWith({ encoding: 'csv' }, layer) }
      : layer,
  )
  return { ...level, layers }
}

/** A map that was read with the built-in tileset would go on listing it. */
function withoutUnusedBuiltIn(level: Level): Level {
  const isSpare = factsOf(level).builtInFirstGid !== undefined && !usesBuiltInTiles(level)
  return isSpare ? { ...level, kept: keptWith({ builtInFirstGid: undefined }, level) } : level
}

/** Makes an export's folder stand alone: `add` every level, `plan`, write the `relocated` levels, and `complete`. */
export class Bundle {
  readonly #uses = new Map<string, Set<Use>>()
  readonly #artByLevel: { file?: string; art: string[] }[] = []
  readonly #missing = new Set<string>()
  /** By the path of each file, that of its copy. */
  readonly #copies = new Map<string, string>()
  /** Where properties point whose files aren't copied. */
  readonly #pointers = new Map<string, string>()
  readonly #pictures = new Map<string, Companion>()
  readonly #drawnFrom = new Set<string>()
  readonly #losses: string[] = []

  /** `format` is that of the levels, where they have one of their own. */
  constructor(
    private readonly path: string,
    private readonly format: Format | undefined,
  ) {}

  add(level: Level, file?: string): void {
    const art = new Set<string>()
    const note = (path: string, use: Use): string => {
      if (isUrl(path)) return path
      this.#uses.set(path, (this.#uses.get(path) ?? new Set<Use>()).add(use))
      art.add(path)
      return path
    }
    detached(level, {
      image: (image) => note(image.path, this.#isConverted(image) ? 'converted' : 'image'),
      property: (path) => note(path, 'property'),
      absorbed: (path, isMissing) => (isMissing ? this.#missing.add(path) : note(path, 'absorbed')),
    })
    this.#artByLevel.push({ file, art: [...art] })
  }

  /**
   * Decides where each file goes, and gives a host that finds it there already. `exported` has the new file of each
   * level that is exported along, for the properties that name one.
   */
  async plan<Host extends FormatHost>(host: Host, exported = new Map<string, string>()): Promise<Host> {
    const place = this.#placer()
    for (const [path, uses] of this.#uses) {
      if (uses.size === 1 && uses.has('property') && exported.has(path))
        this.#pointers.set(path, exported.get(path)!)
      else await this.#settle(path, uses, place, host)
    }
    if (this.#missing.size > 0) {
      const lines = [...this.#missing].map((file) => `\n  - ${file}`).join('')
      throw InputError.inFile(this.path, `a bundle needs these files, which are missing:${lines}`)
    }
    const addToBundle = async (path: string): Promise<string> => {
      if (!this.#uses.has(path)) {
        this.#uses.set(path, new Set(['property']))
        await this.#settle(path, this.#uses.get(path)!, place, host)
      }
      return this.#named(path)
    }
    return { ...this.#hostOver(host), addToBundle }
  }

  relocated(level: Level): Level {
    const alone = detached(level, {
      image: (image) =>
        this.#isConverted(image)
          ? image.path
          : (this.#pictures.get(image.path)?.path ?? this.#copies.get(image.path) ?? image.path),
      property: (path) => this.#named(path),
    })
    const lean = withoutUnusedBuiltIn(alone)
    return this.format?.id === 'tmj' ? withPlainCells(lean) : lean
  }

  complete<W extends Omit<Written, 'content'>>(written: W): W {
    const named = written.namedImages && new Set(written.namedImages)
    const copies = [...this.#copies]
      .filter(([from, path]) => !named || named.has(path) || this.#uses.get(from)!.has('property'))
      .map(([from, path]) => ({ from, path }))
    return {
      ...written,
      copies: copies.filter(({ from, path }) => from !== path),
      companions: [...written.companions, ...this.#pictures.values()],
      losses: [...written.losses, ...this.#losses],
      publishedArt: [...this.#uses.keys(), ...this.#drawnFrom].filter((path) => !this.#pointers.has(path)),
      artByLevel: this.#artByLevel,
    }
  }

  #named(path: string): string {
    return this.#pointers.get(path) ?? this.#copies.get(path) ?? path
  }

  async #settle(
    path: string,
    uses: Set<Use>,
    place: (path: string) => string,
    host: FormatHost,
  ): Promise<void> {
    if (uses.size === 1 && uses.has('absorbed')) {
      if (!(await host.readAsset(path))) this.#losses.push(`what the missing file ${path} held`)
      return
    }
    if (!(await host.canCopy(path))) {
      if (uses.has('image') || uses.has('converted')) this.#missing.add(path)
      this.#pointers.set(path, place(path))
      this.#losses.push(`the file ${path}, which is missing or can't be read`)
      return
    }
    const isDrawn = uses.has('image') && isMapImage(path)
    if (isDrawn) await this.#draw(path, host)
    if (uses.has('property') || (uses.has('image') && !isDrawn)) this.#copies.set(path, place(path))
    if (uses.has('property') && NAMES_FILES.test(path))
      this.#losses.push(`the files that ${basename(path)} refers to; a property names it, so it is copied`)
  }

  /** The format is given a PNG in its place. */
  #isConverted(image: ImageRef): boolean {
    return !!this.format?.plainImages && getsPlainCopy(image)
  }

  /** What already lies in the folder stays, and is never written over. Some disks don't tell capitals apart. */
  #placer(): (path: string) => string {
    const folder = bundleFolderOf(this.path)
    const isInPlace = (path: string): boolean => path.startsWith(`${folder}/`)
    const taken = new Set([...this.#uses.keys()].filter(isInPlace).map((path) => path.toLowerCase()))
    return (path) => {
      if (isInPlace(path)) return path
      const { name, ext } = parse(path)
      let copy = join(folder, name + ext)
      for (let n = 2; taken.has(copy.toLowerCase()); n++) copy = join(folder, `${name}-${n}${ext}`)
      taken.add(copy.toLowerCase())
      return copy
    }
  }

  /** A map that serves as an image would need its own art too, so the bundle gets its picture. */
  async #draw(map: string, host: FormatHost): Promise<void> {
    const bitmap = await loadImage(map, {
      ...host,
      readAsset: (path) => {
        this.#drawnFrom.add(path)
        return host.readAsset(path)
      },
    })
    if (!bitmap) return void this.#missing.add(map)
    const bytes = await collectBytes(encodePng(bitmap, [bitmap], host))
    const path = join(dirname(this.path), `${parse(map).name}-${checksumOf(bytes)}.png`)
    this.#pictures.set(map, { path, bytes })
  }

  #hostOver<Host extends FormatHost>(host: Host): Host {
    const sources = new Map([...this.#copies].map(([from, path]) => [path, from]))
    const folder = dirname(this.path)
    const forwarding: Host = {
      ...host,
      readAsset: (path) => host.readAsset(sources.get(path) ?? path),
      imageSize: (path) => host.imageSize(sources.get(path) ?? path),
      // One above the folder wouldn't move with it.
      readTiledProjects: async (path) =>
        (await host.readTiledProjects(path)).filter((project) => dirname(project.path) === folder),
    }
    return withCompanions(forwarding, [...this.#pictures.values()])
  }
}
