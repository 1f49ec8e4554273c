import { InputError } from '../../../InputError'
import { collectBytes } from '../../../joinBytes'
import { MAIN_WORLD } from '../../../project/createProject'
import { keep } from '../../../project/testing/keep'
import { bytesOf, memoryHost } from '../../testing/memoryHost'
import { readProject } from '../readProject'
import { writeProject } from '../writeProject'

export const PATH = '/game/keep.belfry-project'

/** Files in memory, by absolute path. Saving adds to them. */
export function folder(files = {}) {
  const host = {
    ...memoryHost(files),
    listFiles: async () => [],
    async readFile(path) {
      if (!(path in files)) throw InputError.inFile(path, 'there is no such file')
      return bytesOf(files[path])
    },
  }
  return {
    files,
    text: (path) => Buffer.from(files[path]).toString(),
    open: (path = PATH) => readProject({ path, bytes: bytesOf(files[path]) }, host),
    async save(game, format = 'project', path = PATH) {
      const written = await writeProject(game, { path, format }, host)
      const main = { path: written.path, bytes: await collectBytes(written.content) }
      for (const file of [main, ...written.parts, ...written.companions]) files[file.path] = file.bytes
      return written
    },
  }
}

/** With a project that uses every key. */
export async function saved() {
  const game = keep()
  const worlds = [MAIN_WORLD, { id: 'dream', name: 'Dream', layout: 'grid', grid: { width: 64, height: 32 } }]
  const disk = folder()
  await disk.save({
    ...game,
    project: { ...game.project, worlds, stamps: [{ id: 's', level: game.levels.get('yard') }] },
  })
  return disk
}
