/** Tiled's XML can hold an image, but its JSON can only name a file. */
import { BMP } from 'image-size/types/bmp'
import { GIF } from 'image-size/types/gif'
import { JPG } from 'image-size/types/jpg'
import { PNG } from 'image-size/types/png'
import { WEBP } from 'image-size/types/webp'
import { dirname, join } from 'pathe'
import { bytesOfDataUrl } from '../../draw/builtInArt'
import type { ImageRef } from '../../level/tileset'
import type { Companion } from '../format'
import type { Lose } from './document/style'
import { factsOf } from './facts'
import { Fingerprint } from './Fingerprint'

const KINDS = Object.entries({ png: PNG, jpg: JPG, gif: GIF, webp: WEBP, bmp: BMP })

function extensionOf(bytes: Uint8Array): string | undefined {
  try {
    return KINDS.find(([, kind]) => kind.validate(bytes))?.[0]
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
