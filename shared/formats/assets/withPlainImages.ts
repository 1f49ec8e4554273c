import { basename, dirname, extname, join } from 'pathe'
import { relocateImages } from '../../edit/tilesets/relocateImages'
import type { Level } from '../../level/level'
import type { ImageRef } from '../../level/tileset'
import type { Companion, FormatHost } from '../format'
import { factsOf } from '../tiled/facts'
import { Fingerprint } from '../tiled/Fingerprint'
import { isAseprite } from './isAseprite'
import { imageRefsOf } from './referencedFiles'

/** One that a Tiled file named itself stays, as some builds of Tiled read them. */
export const getsPlainCopy = (image: ImageRef): boolean => isAseprite(image.path) && !factsOf(image).syntax

/**
 * The level for a program that can't read Aseprite's files: each becomes a PNG beside `path`, named by its
 * content so as to replace nothing.
 */
export async function withPlainImages(
  level: Level,
  path: string,
  host: FormatHost,
): Promise<{ level: Level; companions: Companion[] }> {
  const moves = new Map<string, ImageRef>()
  const companions: Companion[] = []
  for (const image of imageRefsOf(level)) {
    if (!getsPlainCopy(image) || moves.has(image.path)) continue
    const bytes = await host.readAsset(image.path)
    if (!bytes) continue
    const mark = new Fingerprint().add(Uint32Array.from(bytes)).toString().split('-')[0]
    const file = join(dirname(path), `${basename(image.path, extname(image.path))}-${mark}.png`)
    moves.set(image.path, { ...image, path: file })
    companions.push({ path: file, bytes })
  }
  return { level: moves.size > 0 ? relocateImages(level, moves) : level, companions }
}
