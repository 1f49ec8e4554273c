import { mkdir, readdir, stat } from 'node:fs/promises'
import type { Handlers } from '../../shared/bridge/methods'
import type { FolderEntry } from '../../shared/bridge/results'
import { absolutePath, isInside } from '../files/absolutePath'
import { explaining } from '../files/fileErrors'
import { permittedLevel, type Access } from '../service/access'

/** What the in-page file picker needs. */
export function folderHandlers(access: Access, roots: readonly string[]): Partial<Handlers> {
  async function describe(path: string, name: string, isLink: boolean): Promise<FolderEntry[]> {
    if (name.startsWith('.') || (isLink && !(await access.allowsLevel(path)))) return []
    const stats = await stat(path).catch(() => null)
    if (!stats?.isFile() && !stats?.isDirectory()) return []
    return [{ name, isFolder: stats.isDirectory(), size: stats.size, modifiedAt: stats.mtimeMs }]
  }

  return {
    async listFolder({ path: given }) {
      const path = await permittedLevel(access, given)
      const found = await explaining('read', path, () => readdir(path, { withFileTypes: true }))
      const entries = await Promise.all(
        found.map((entry) => describe(absolutePath(path, entry.name), entry.name, entry.isSymbolicLink())),
      )
      const [root = path] = roots
        .filter((folder) => isInside(folder, path))
        .sort((a, b) => a.length - b.length)
      return { path, root, entries: entries.flat() }
    },
    async makeFolder({ path: given }) {
      const path = await permittedLevel(access, given)
      await explaining('write', path, () => mkdir(path))
    },
  }
}
