import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { absolutePath } from '../files/absolutePath'

/** Makes a folder with these files for the length of a test, and gives the function that names paths in it. */
export function temporaryFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'belfry-')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  const at = (name = '') => absolutePath(folder, name)
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(at(name)), { recursive: true })
    writeFileSync(at(name), content)
  }
  return at
}
