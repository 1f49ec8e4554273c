/** Tiled's XML can hold an image, but its JSON can only name a file. */
import { imageSize } from 'image-size'
import { dirname, join } from 'pathe'
import { bytesOfDataUrl } from '../../draw/builtInArt'
import type { ImageRef } from '../../level/tileset'
import type { Companion } from '../format'
import type { Lose } from './document/style'
import { factsOf } from './facts'
import { Fingerprint } from './Fingerprint'

const EXTENSIONS = ['png', 'jpg', 'gif', 'webp', 'bmp']

function extensionOf(bytes: Uint8Array): string | undefined {
  try {
    const { type } = imageSize(bytes)
    return EXTENSIONS.find((extension) => extension === type)
  } catch {
    return undefined
  }
}

/** Gives embedded images files beside the JSON file at `path`, named by their content so as to replace nothing. */
export function imagesBeside(
  path: string,
  lose: Lose,
): { fileFor(this: void, image: ImageRef): string; companions(this: void): Companion[] } {
  const files = new Map<string, Companion>()
  return {
    fileFor(image) {
      // A JSON file that came with a `data:` URL is meant for a loader that reads one.
      if (!image.path.startsWith('data:') || factsOf(image).syntax === 'json') return image.path
      const bytes = bytesOfDataUrl(image.path)
      const extension = extensionOf(bytes)
      if (!extension) {
        lose("a file for an embedded image that can't be read; it is written as a data: URL")
        return image.path
      }
      const file = join(dirname(path), `image-${Fingerprint.of(image.path)}.${extension}`)
      files.set(file, { path: file, bytes })
      return file
    },
    companions: () => [...files.values()],
  }
}
