import { artInSight, leavesTrace } from '../../../shared/draw/artInSight'
import { AVATAR_IMAGE } from '../../../shared/draw/avatarFrames'
import type { Bitmap, Images } from '../../../shared/draw/bitmap'
import { imagePathsOf, pixelsOfImage } from '../../../shared/draw/loadImages'
import { InputError } from '../../../shared/InputError'
import type { Level } from '../../../shared/level/level'
import type { GameFiles } from './GameFiles'

/** All of it, since a game may paint any tile. Only an image that no level shows may be missing. */
export async function loadArt(levels: readonly Level[], files: GameFiles): Promise<Images> {
  const paths = new Set([AVATAR_IMAGE, ...levels.flatMap((level) => [...imagePathsOf(level)])])
  const shown = levels.flatMap(artInSight).filter(leavesTrace)
  const needed = new Set(shown.flatMap(({ parts }) => parts.map(({ image }) => image.path)))
  const images = new Map<string, Bitmap>()
  async function load(path: string): Promise<void> {
    const image = await pixelsOfImage(path, files.host)
    if (typeof image !== 'string') return void images.set(path, image)
    if (!needed.has(path)) return
    // Reading it again gives the cause.
    if (image === 'missing') await files.read(path)
    throw InputError.inFile(
      path.startsWith('data:') ? files.path : path,
      "the image is damaged, or isn't one that a browser draws; exporting to level JSON turns Aseprite files into PNG",
    )
  }
  await Promise.all([...paths].map(load))
  return images
}
