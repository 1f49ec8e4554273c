import { dirname } from 'node:path'
import { visit } from 'jsonc-parser'
import { storedToAbsolute } from '../../shared/formats/assets/storedPaths'
import { projectFormatByExtension } from '../../shared/formats/projectFormats'
import { absolutePath, isInside } from '../files/absolutePath'
import { isSafeToLookAt, trustHostOf } from '../files/networkHosts'
import { realLocation } from '../files/realLocation'
import type { Access } from '../service/access'

const LEVEL_NAME = /\.(belfry|tmx|tmj|ldtkl|tiled-project)$/i
const PLAIN_NAME = /\.(json|txt)$/i

async function isUnderFolderOf(files: readonly string[], real: string): Promise<boolean> {
  const folders = await Promise.all(files.map((file) => realLocation(dirname(file)).catch(() => null)))
  return folders.some((folder) => folder !== null && isInside(folder, real))
}

/** Every project format is JSON, and names its levels' files under one of these keys. */
function pathsNamedIn(path: string, bytes: Uint8Array): string[] {
  const named: string[] = []
  visit(new TextDecoder().decode(bytes), {
    onLiteralValue(value: unknown, _offset, _length, _line, _column, keys) {
      if (typeof value === 'string' && /^(file|fileName|externalRelPath)$/.test(String(keys().at(-1))))
        named.push(storedToAbsolute(value, path))
    },
  })
  return named
}

/** The page may have the files that the user chose, opened or dropped, and a chosen project's levels. It may put art beside them. */
export class ChosenPaths implements Access {
  readonly refusal = "this file wasn't chosen in Belfry; use Open or Save As"
  private readonly paths = new Set<string>()
  private readonly named = new Set<string>()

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
    if (this.paths.has(path) || this.named.has(path)) return true
    if (!isSafeToLookAt(path) || !LEVEL_NAME.test(path)) return false
    const real = await realLocation(path)
    const projects = [...this.paths].filter(projectFormatByExtension)
    return LEVEL_NAME.test(real) && isUnderFolderOf(projects, real)
  }

  /** A stranger's project may name any file, so one that could be something other than a level must lie with it. */
  async admitProject(path: string, bytes: Uint8Array): Promise<void> {
    for (const named of pathsNamedIn(path, bytes).filter(isSafeToLookAt)) {
      const real = await realLocation(named).catch(() => null)
      if (real && (LEVEL_NAME.test(real) || (PLAIN_NAME.test(real) && (await isUnderFolderOf([path], real)))))
        this.named.add(named)
    }
  }

  async allowsCompanion(path: string, isHandedOverTileset: boolean): Promise<boolean> {
    if (isHandedOverTileset) return true
    if (!isSafeToLookAt(path)) return false
    return isUnderFolderOf([...this.paths], await realLocation(path))
  }
}
