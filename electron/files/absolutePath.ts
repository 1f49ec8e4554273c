import { resolve, sep } from 'node:path'

/** A path as Belfry holds it: absolute, with forward slashes and no `..`. */
export function absolutePath(...parts: string[]): string {
  return resolve(...parts).replaceAll(sep, '/')
}

export function isInside(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith('/') ? folder : `${folder}/`)
}
