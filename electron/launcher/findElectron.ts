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
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron'
  const binary = join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(electronFolder, 'dist'), name)
  return existsSync(binary) ? binary : null
}
