import { join, parse } from 'pathe'

/** Where a bundle's copies go. It belongs to that one export, so that the next can bring them up to date. */
export function bundleFolderOf(path: string): string {
  const { dir, name } = parse(path)
  return join(dir, `${name}-files`)
}
