import { InputError } from '../../../InputError'
import { collectBytes } from '../../../joinBytes'
import { readProject } from '../../project/readProject'
import { writeProject } from '../../project/writeProject'
import { bytesOf, memoryHost } from '../../testing/memoryHost'

/** Files in memory, over any that `beneath` can read. */
export function disk(files = {}, beneath) {
  const readAsset = async (path) =>
    path in files ? bytesOf(files[path]) : ((await beneath?.readAsset(path)) ?? null)
  const inMemory = memoryHost(files)
  const host = {
    ...inMemory,
    readAsset,
    imageSize: async (path) => (await inMemory.imageSize(path)) ?? (await beneath?.imageSize(path)) ?? null,
    listFiles: async () => [],
    async readFile(path) {
      const bytes = path in files ? bytesOf(files[path]) : await beneath?.readFile(path)
      if (!bytes) throw InputError.inFile(path, "there's no such file")
      return bytes
    },
  }

  /** Opens a project and all its levels. `levels` is in the project's order. */
  async function open(path) {
    const game = await readProject({ path, bytes: await host.readFile(path) }, host)
    const levels = []
    for (const { id } of game.project.levels) levels.push(await game.readLevel(id))
    return { ...game, levels, ids: game.project.levels.map(({ id }) => id) }
  }

  /** `edited` holds levels by id. Gives what was written, and the main file's `text` and `json`. */
  async function save(
    game,
    { project = game.project, edited = {}, path = game.source.path, format = 'ldtk' } = {},
  ) {
    const changed = new Set(Object.keys(edited))
    const origin = game.source && {
      source: { ...game.source, bytes: await host.readFile(game.source.path) },
      format: game.format.id,
      changed,
    }
    const readLevel = async (id) => edited[id] ?? game.readLevel(id)
    const written = await writeProject({ project, readLevel, origin }, { path, format }, host)
    const bytes = await collectBytes(written.content)
    for (const file of [{ path: written.path, bytes }, ...written.parts, ...written.companions])
      files[file.path] = file.bytes
    for (const gone of written.removed ?? []) delete files[gone]
    const text = new TextDecoder().decode(bytes)
    return { ...written, bytes, text, json: JSON.parse(text) }
  }

  return { files, host, open, save }
}

export const levelsIn = (json) => [...json.levels, ...(json.worlds ?? []).flatMap(({ levels }) => levels)]

/** The keys that lead to each difference, without list positions. */
export function differences(a, b, path = '') {
  if (JSON.stringify(a) === JSON.stringify(b)) return []
  const areAlike = a && b && typeof a === 'object' && typeof b === 'object' && a.length === b.length
  if (!areAlike) return [path]
  const keys = [...new Set([...Object.keys(a), ...Object.keys(b)])]
  return [
    ...new Set(
      keys.flatMap((key) =>
        differences(a[key], b[key], Array.isArray(a) ? path : `${path}${path && '.'}${key}`),
      ),
    ),
  ]
}
