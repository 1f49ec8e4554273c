import { mkdir } from 'node:fs/promises'
import envPaths from 'env-paths'
import { absolutePath } from '../files/absolutePath'
import { explaining } from '../files/fileErrors'

/** Where settings, recent files, saved versions and recovery are kept. Both shells share it. */
export function dataFolder(): string {
  return absolutePath(process.env.BELFRY_DATA_DIR || envPaths('belfry', { suffix: '' }).data)
}

/** These folders hold copies of the user's work, so no other account may look in. */
export async function makePrivateFolder(path: string): Promise<void> {
  await explaining('write', path, () => mkdir(path, { recursive: true, mode: 0o700 }))
}
