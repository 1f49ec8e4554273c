import { dirname } from 'node:path'
import { absolutePath, isInside } from '../files/absolutePath'
import { isSafeToLookAt, trustHostOf } from '../files/networkHosts'
import { realLocation } from '../files/realLocation'
import type { Access } from '../service/access'

/** The page may have the files that the user chose, opened or dropped, and put art beside them. */
export class ChosenPaths implements Access {
  readonly refusal = "this file wasn't chosen in Belfry; use Open or Save As"
  private readonly paths = new Set<string>()

  grant(given: string): string {
    const path = absolutePath(given)
    this.paths.add(path)
    trustHostOf(path)
    return path
  }

  recall(path: string): void {
    this.grant(path)
  }

  async allowsLevel(path: string): Promise<boolean> {
    return this.paths.has(path)
  }

  async allowsCompanion(path: string, isHandedOverTileset: boolean): Promise<boolean> {
    if (isHandedOverTileset) return true
    if (!isSafeToLookAt(path)) return false
    const real = await realLocation(path)
    const folders = await Promise.all(
      Array.from(this.paths, (chosen) => realLocation(dirname(chosen)).catch(() => null)),
    )
    return folders.some((folder) => folder !== null && isInside(folder, real))
  }
}
