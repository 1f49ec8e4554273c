import { basename, extname } from 'pathe'
import { emptyTileset } from '../../edit/tilesets/addTileset'
import { BUILT_IN_SLOT, BUILT_IN_TILESET } from '../../level/builtInTiles'
import { MAX_SLOT } from '../../level/cell'
import type { Tileset } from '../../level/tileset'
import type { FormatHost } from '../format'
import { numberReader, type NumberReader } from '../tiles/tileNumbers'
import { isBuiltIn } from './builtIn'
import { childrenOf, type Element } from './document/element'
import type { TiledFile } from './document/TiledFile'
import { keptWith, type Facts } from './facts'
import { readReferenced } from './loadTemplates'
import { tileCountOf } from './numberGids'
import type { TileSource } from './readObject'
import { readTileset } from './readTileset'
import type { MapShape } from './tilesetArt'
import { readTilesetFile } from './tilesetFile'

const FIRST_GIDS = [1, 0x0fffffff] as const

/** Gathers the tilesets of a map that is being read: those that it lists, then those that only its templates use. */
export class MapTilesets {
  readonly all: Tileset[] = []
  builtInFirstGid: number | undefined
  #nextSlot = BUILT_IN_SLOT + 1

  constructor(
    readonly map: NonNullable<MapShape>,
    readonly host: FormatHost,
  ) {}

  async readListed(file: TiledFile): Promise<NumberReader & TileSource> {
    return this.#number(file, async (at, firstGid) => {
      const tileset = await this.#read(file, at)
      if (this.builtInFirstGid !== undefined || tileset.file || !(await isBuiltIn(tileset, this.host))) {
        return this.#add(tileset, { firstGid, tileCount: tileCountOf(tileset) })
      }
      this.builtInFirstGid = firstGid
      this.all.push(BUILT_IN_TILESET)
      return BUILT_IN_TILESET
    })
  }

  async readForTemplate(file: TiledFile): Promise<TileSource> {
    return this.#number(file, async (at) => {
      const path = file.filePath(at, 'source')
      return (
        this.all.find((known) => known.file === path) ??
        this.#add(await this.#read(file, at), { unlisted: true })
      )
    })
  }

  /** The map was written from a level that had the built-in tiles, but used none. */
  restoreBuiltIn(index: number | undefined): void {
    if (index !== undefined && this.builtInFirstGid === undefined) this.all.splice(index, 0, BUILT_IN_TILESET)
  }

  async #number(
    file: TiledFile,
    find: (at: Element, firstGid: number) => Promise<Tileset>,
  ): Promise<NumberReader & TileSource> {
    const ranges = []
    for (const at of childrenOf(file.root, 'tileset')) {
      const firstId = file.whole(at, 'firstgid', FIRST_GIDS)
      ranges.push({ firstId, slot: (await find(at, firstId)).slot })
    }
    // A template has only one gid to read.
    return { ...numberReader(ranges, file.root.tag === 'template' ? 1 : undefined), tilesets: [...this.all] }
  }

  #add(tileset: Tileset, facts: Facts): Tileset {
    this.#nextSlot++
    // An embedded tileset must stay the very object that the file has noted as read.
    this.all.push(Object.assign(tileset, { kept: keptWith(facts, tileset) }))
    return tileset
  }

  async #read(file: TiledFile, at: Element): Promise<Tileset> {
    const { map, host } = this
    const slot = this.#nextSlot
    if (slot > MAX_SLOT)
      file.fail(at, `there are more than ${MAX_SLOT - 1} tilesets, which is over the limit`)
    const path = file.filePath(at, 'source')
    if (path === '') return readTileset(file, at, slot, map, host)
    const bytes = await readReferenced(path, host)
    if (bytes) {
      const { tileset, warnings } = await readTilesetFile({ path, bytes }, host, slot, map)
      for (const warning of warnings) file.warnings.add(warning)
      return tileset
    }
    const cause = path.startsWith(':/') ? "is built into Tiled, so Belfry can't draw its tiles" : 'is missing'
    file.warn(`the tileset ${path} ${cause}`)
    const { tileWidth, tileHeight } = map
    const blank = emptyTileset(basename(path, extname(path)))
    return { ...blank, slot, file: path, missing: true, tileWidth, tileHeight }
  }
}
