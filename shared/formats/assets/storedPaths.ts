import { dirname, isAbsolute, join, normalize, relative } from '../../paths'

/** A scheme has two letters or more, which tells it from a drive. `:/` starts a file built into Tiled. */
export function isUrl(path: string): boolean {
  return /^(?:[a-z][a-z\d+.-]+:\/\/|data:|belfry:|qrc:|ext:|:\/)/i.test(path)
}

/**
 * Whether the backslashes in a stored path are separators, as in `..\art\a.png`, and not part of a name,
 * as in `odd\folder/a.png`. A leading `/` or `./` says that they are not.
 */
function isWindowsStyle(stored: string): boolean {
  return !/^\.?\//.test(stored) && /^\.{0,2}\\|\\[^/]*$/.test(stored)
}

/** The absolute path that a path stored in `file` stands for. A URL stays as it is, and is never fetched. */
export function storedToAbsolute(stored: string, file: string): string {
  if (stored === '' || isUrl(stored)) return stored
  const path = isWindowsStyle(stored) ? stored.replaceAll('\\', '/') : stored
  return isAbsolute(path) ? normalize(path) : join(dirname(file), path)
}

/** How `file` stores a path: relative to its folder, with forward slashes and no percent-encoding. */
export function absoluteToStored(path: string, file: string): string {
  if (!isAbsolute(path) || isUrl(path)) return path
  if (rootOf(path) !== rootOf(file)) return path
  const stored = relative(dirname(file), path) || '.'
  return isUrl(stored) || isWindowsStyle(stored) ? `./${stored}` : stored
}

/** No relative path leads to another drive or network share. */
function rootOf(path: string): string | undefined {
  return /^(?:[a-z]:|\/\/[^/]+\/[^/]+)/i.exec(path)?.[0].toLowerCase()
}
