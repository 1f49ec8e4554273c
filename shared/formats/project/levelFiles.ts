import { dirname, join, parse } from 'pathe'
import { groupBy } from '../../plainValues'
import type { Project } from '../../project/project'

/** A name that every system takes for a file's. */
export function fileNameFor(name: string): string {
  const plain = name
    .replaceAll(/[\\/:*?"<>|\p{Cc}]+/gu, ' ')
    .replace(/^[\s.]+/, '')
    .slice(0, 100)
    .trim()
  return /^(?:con|prn|aux|nul|com\d|lpt\d)$/i.test(plain) ? `${plain} level` : plain || 'Untitled'
}

/** Where the levels go that are written with the file at `path`: beside it, in a folder of its name. */
export function levelFolderOf(path: string): string {
  const { dir, name, ext } = parse(path)
  return join(dir, ext ? name : `${name}-levels`)
}

/** Where a project's next level goes: with most of its others. */
export function usualLevelFolder({ levels }: Project, path: string): string {
  const folders = [...groupBy(levels, ({ file }) => (file ? dirname(file) : null))]
  return folders.toSorted(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? levelFolderOf(path)
}

/** Paths for a level of this name, of which the first that is free should be taken. */
export function* pathsFor(name: string, folder: string, extension: string): Generator<string, never> {
  for (let number = 1; ; number++)
    yield join(folder, `${fileNameFor(name)}${number > 1 ? `-${number}` : ''}.${extension}`)
}
