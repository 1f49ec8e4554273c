import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

/** The folder of the `electron` package. It is never imported: that would start a download. */
export function electronPackageFolder(packageFolder: string): string | null {
  try {
    return dirname(createRequire(join(packageFolder, 'package.json')).resolve('electron/package.json'))
  } catch {
    return null
  }
}

/** `null` until the binary has been downloaded. */
export function electronBinary(electronFolder: string): string | null {
  const pathFile = join(electronFolder, 'path.txt')
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  // The installer writes this last, so without it `dist` may be half unpacked.
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : null
  if (!name && !override) return null
  const binary = join(override || join(electronFolder, 'dist'), name ?? 'electron')
  return existsSync(binary) ? binary : null
}
