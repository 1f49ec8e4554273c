import { readlink, realpath } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { InputError } from '../../shared/InputError'
import { absolutePath } from './absolutePath'
import { nullIfMissing } from './fileErrors'

const MOST_LINKS = 40

/** Where a path leads once every link is followed, even if nothing is there yet. */
export async function realLocation(path: string, linksFollowed = 0): Promise<string> {
  const real = await realpath(path).catch(nullIfMissing)
  if (real !== null || dirname(path) === path) return absolutePath(real ?? path)
  if (linksFollowed > MOST_LINKS) throw InputError.inFile(path, 'its links lead round in a circle')
  const folder = await realLocation(dirname(path), linksFollowed)
  const place = absolutePath(folder, basename(path))
  const target = await readlink(place).catch(() => null)
  return target === null ? place : realLocation(absolutePath(folder, target), linksFollowed + 1)
}
