import { renameObjectType } from '../../shared/edit/objects/objectTypes'
import type { Companion } from '../../shared/formats/format'
import { onStatedArt } from '../../shared/formats/tiled/grownSheets'
import { readTilesetFile, writeTilesetFile } from '../../shared/formats/tiled/tilesetFile'
import { createLevel } from '../../shared/level/createLevel'
import { allObjects } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'
import { classOfObject } from '../../shared/level/objectClass'
import { groupBy } from '../../shared/plainValues'
import { nodeHost } from '../cli/nodeHost'
import { readFileBytes } from '../files/readFileBytes'
import type { TilesetSave } from '../files/saveFile'
import { stampOf } from '../files/stamp'
import { named } from './lookUp'

interface Rename {
  /** Of a tileset's file. */
  readonly path: string
  readonly from: string
  readonly to: string
}

/** Tiled's objects may have a class that no type defines, and may take it from their tile. */
export function refuseUnknownType(levels: readonly Level[], type: string): void {
  const names = levels.flatMap((level) => [
    ...level.objectTypes.map(({ name }) => name),
    ...allObjects(level).flatMap((object) => classOfObject(level, object) || []),
  ])
  const types = [...new Set(names)].map((name) => ({ name }))
  named(types, type, 'type')
}

/** Tiles have types too, so a rename must reach the tileset files. It is the only edit of them that a script can make. */
export class TypeRenames {
  #unsaved: readonly Rename[] = []

  note(levels: Iterable<Level>, from: string, to: string): void {
    const tilesets = [...levels].flatMap((level) => level.tilesets)
    const paths = new Set(tilesets.flatMap(({ file, missing }) => (file && !missing ? file : [])))
    this.#unsaved = [...this.#unsaved, ...[...paths].map((path) => ({ path, from, to }))]
  }

  /** The files as they are now, with the renames. Call `onSaved` once they are written. */
  async prepare(): Promise<{ tilesets: TilesetSave[]; companions: Companion[]; onSaved: () => void }> {
    const taken = this.#unsaved
    const [tilesets, companions]: [TilesetSave[], Companion[]] = [[], []]
    for (const [path, renames] of groupBy(taken, (rename) => rename.path)) {
      const bytes = await readFileBytes(path)
      const read = onStatedArt((await readTilesetFile({ path, bytes }, nodeHost, 1)).tileset)
      const [renamed] = renames.reduce((level, { from, to }) => renameObjectType(level, from, to), {
        ...createLevel({ width: 1, height: 1 }),
        tilesets: [read],
      } as Level).tilesets
      if (renamed === read) continue
      const written = await writeTilesetFile(renamed!, path, nodeHost)
      tilesets.push({ path, bytes: written.bytes, expected: stampOf(bytes) })
      companions.push(...written.companions)
    }
    return { tilesets, companions, onSaved: () => (this.#unsaved = this.#unsaved.slice(taken.length)) }
  }
}
