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

/** A path that ends in a file's name, and not a server's or a share's: its folder, and that name. */
const PLAIN_NAME = /^(?!\/\/[^/]*\/?[^/]*$)((?:[^\\]*\/)?)([^/\\:]+\.\w+)$/
const SOME_NAME = '\u0001.x'
const MOST_FOLDERS = 1000

type Conversion = (path: string, file: string) => string

/** Gives what `convert` puts before the name of any file in a folder. Thousands of images lie in a few folders. */
function byFolder(convert: Conversion): Conversion {
  const known = new Map<string, string>()
  let knownFor = ''
  return (folder, file) => {
    if (file !== knownFor || known.size >= MOST_FOLDERS) known.clear()
    knownFor = file
    if (!known.has(folder)) known.set(folder, convert(folder + SOME_NAME, file).slice(0, -SOME_NAME.length))
    return known.get(folder)!
  }
}

const resolvedFolder = byFolder(resolved)
const relatedFolder = byFolder(related)

/** The absolute path that a path stored in `file` stands for. A URL stays as it is, and is never fetched. */
export function storedToAbsolute(stored: string, file: string): string {
  if (stored === '' || isUrl(stored)) return stored
  const [, steps, name] = PLAIN_NAME.exec(stored) ?? []
  return name ? resolvedFolder(steps!, file) + name : resolved(stored, file)
}

function resolved(stored: string, file: string): string {
  const path = isWindowsStyle(stored) ? stored.replaceAll('\\', '/') : stored
  return isAbsolute(path) ? normalize(path) : join(dirname(file), path)
}

/** How `file` stores a path: relative to its folder, with forward slashes and no percent-encoding. */
export function absoluteToStored(path: string, file: string): string {
  if (!isAbsolute(path) || isUrl(path)) return path
  const [, folder, name] = PLAIN_NAME.exec(path) ?? []
  // The way to a folder that `file` itself lies in doesn't end in its name.
  const isAside = name && !file.includes(name)
  return isAside ? relatedFolder(folder!, file) + name : related(path, file)
}

function related(path: string, file: string): string {
  if (rootOf(path) !== rootOf(file)) return path
  const stored = relative(dirname(file), path) || '.'
  return isUrl(stored) || isWindowsStyle(stored) ? `./${stored}` : stored
}

/** No relative path leads to another drive or network share. */
function rootOf(path: string): string | undefined {
  return /^(?:[a-z]:|\/\/[^/]+\/[^/]+)/i.exec(path)?.[0].toLowerCase()
}
