import { readdir } from 'node:fs/promises'
import { explaining } from './fileErrors'

/** The names of all in a folder that isn't a folder itself. */
export async function listFiles(folder: string): Promise<string[]> {
  const entries = await explaining('read', folder, () => readdir(folder, { withFileTypes: true }))
  return entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name)
}
