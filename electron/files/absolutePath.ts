import { resolve, sep } from 'node:path'
import { fileURLToPath } from 'node:url'

/** A path as Belfry holds it: absolute, with forward slashes and no `..`. */
export function absolutePath(...parts: string[]): string {
  return resolve(...parts).replaceAll(sep, '/')
}

/** File managers pass `file:` URLs. One that names no local file stays as it is, to be reported as missing. */
export function pathInArgument(argument: string): string {
  try {
    return fileURLToPath(argument)
  } catch {
    return argument
  }
}

export function isInside(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith('/') ? folder : `${folder}/`)
}
