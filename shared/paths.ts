/**
 * `pathe`, mended: it takes every backslash for a separator, though outside Windows one is part of a name.
 * The build and the tests serve this module for every other import of `pathe` (see `scripts/pathsPlugin.ts`).
 */
import * as pathe from 'pathe'

/** No path can hold this, so it stands in for a backslash that `pathe` must leave alone. */
const MASK = '\0'

/** On a drive or a network share. The page can't ask which system its files are on, but their paths tell. */
function isWindowsPath(path: string): boolean {
  return /^(?:[a-z]:[\\/]|\\\\|\/\/)/i.test(path)
}

function keepingBackslashes(work: (...paths: string[]) => string, paths: string[]): string {
  if (paths.some(isWindowsPath) || !paths.some((path) => path.includes('\\'))) return work(...paths)
  return work(...paths.map((path) => path.replaceAll('\\', MASK))).replaceAll(MASK, '\\')
}

export const basename = (path: string, extension = ''): string =>
  keepingBackslashes(pathe.basename, [path, extension])
export const dirname = (path: string): string => keepingBackslashes(pathe.dirname, [path])
export const extname = (path: string): string => keepingBackslashes(pathe.extname, [path])
export const join = (...paths: string[]): string => keepingBackslashes(pathe.join, paths)
export const normalize = (path: string): string => keepingBackslashes(pathe.normalize, [path])
export const relative = (from: string, to: string): string => keepingBackslashes(pathe.relative, [from, to])
export const isAbsolute = (path: string): boolean => path.startsWith('/') || isWindowsPath(path)

export function resolve(...paths: string[]): string {
  const resolved = keepingBackslashes(pathe.resolve, paths)
  // `pathe` drops the first slash of `//server/share`.
  return /^([\\/])\1/.test(paths.findLast(isAbsolute) ?? '') ? `/${resolved}` : resolved
}

export function parse(path: string): Record<'dir' | 'base' | 'name' | 'ext', string> {
  const ext = extname(path)
  return { dir: dirname(path), base: basename(path), name: basename(path, ext), ext }
}
