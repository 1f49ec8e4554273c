import { InputError } from '../../../InputError'
import { collectBytes } from '../../../joinBytes'
import { basename, dirname } from '../../../paths'
import { findEntry } from '../../../project/project'
import { bytesOf } from '../../testing/memoryHost'
import { csvLayer, project, SHEET, tmx } from '../../tiled/testing/project'
import { readWorld } from '../readWorld'
import { writeWorld } from '../writeWorld'

/** 32 × 16 px. */
export const MAP = tmx(SHEET + csvLayer('1,2'))

export const asTiledWrites = (json) => `${JSON.stringify(json, null, 4)}\n`

export const TYPES = [
  { id: 1, name: 'Metal', storageType: 'int', type: 'enum', values: ['Iron', 'Gold'], valuesAsFlags: true },
  { id: 2, name: 'Side', storageType: 'string', type: 'enum', values: ['In', 'Out'], valuesAsFlags: false },
  {
    color: '#ff336699',
    drawFill: false,
    id: 4,
    members: [
      { name: 'hinge', propertyType: 'Hinge', type: 'class', value: { weight: 2 } },
      { name: 'opens', propertyType: 'Side', type: 'string', value: 'Out' },
      { name: 'sound', type: 'file', value: 'creak.ogg' },
    ],
    name: 'Door',
    type: 'class',
    useAs: ['object'],
  },
  {
    color: '#ffa0a0a4',
    id: 5,
    members: [{ name: 'weight', type: 'float', value: 1 }],
    name: 'Hinge',
    type: 'class',
  },
  { color: '#ffa0a0a4', id: 6, members: [], name: 'Weather', type: 'class', useAs: ['map'] },
]

/** Files in memory around `/game/game.world`. */
export function tiledGame(given) {
  const game = project(given)
  const { files } = game
  const host = {
    ...game.host,
    async readFile(path) {
      if (!Object.hasOwn(files, path)) throw InputError.inFile(path, 'there is no such file')
      return bytesOf(files[path])
    },
    listFiles: async (folder) =>
      Object.keys(files)
        .filter((file) => dirname(file) === folder)
        .map((file) => basename(file)),
  }
  const sourceOf = (path) => ({ path, bytes: bytesOf(files[path]) })
  const textOf = (path) => new TextDecoder().decode(bytesOf(files[path]))
  return {
    files,
    textOf,
    jsonOf: (path) => JSON.parse(textOf(path)),
    open: (path = '/game/game.world') => readWorld(sourceOf(path), host),
    async save(edited, { path = '/game/game.world', from = path, changed = [] } = {}) {
      const original = from && sourceOf(from)
      const readLevel = async (id) => (await game.open(findEntry(edited, id).file)).level
      const written = await writeWorld(
        { project: edited, original, changed: new Set(changed), readLevel },
        path,
        host,
      )
      files[path] = await collectBytes(written.content)
      for (const part of written.parts) files[part.path] = part.bytes
      return written
    },
  }
}
