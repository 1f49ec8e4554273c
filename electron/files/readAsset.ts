import { isAsepriteHeader, sizeInHeader } from '../../shared/formats/assets/sizeInHeader'
import { detectFormat } from '../../shared/formats/detectFormat'
import { InputError } from '../../shared/InputError'
import { formatCount, LIMITS } from '../../shared/level/limits'
import { readFileBytes } from './readFileBytes'
import { readHead } from './readHead'

/** The bytes of a tileset, template or image, wherever it lies. `null` for anything else. An Aseprite file comes as a PNG. */
export async function readAsset(path: string): Promise<Uint8Array | null> {
  const head = await readHead(path)
  if (!head) return null
  const size = sizeInHeader(head)
  if (size && Math.max(size.width, size.height) > LIMITS.imageSide) {
    const limit = `the limit of ${formatCount(LIMITS.imageSide)} px a side`
    throw InputError.inFile(path, `the image is ${size.width} × ${size.height}, over ${limit}`)
  }
  if (!size && !/^\s*[<{/]/.test(new TextDecoder().decode(head))) return null
  const bytes = await readFileBytes(path).catch(() => null)
  if (bytes && isAsepriteHeader(bytes)) {
    const { flattenAseprite } = await import('./flattenAseprite')
    // No decoder takes the bytes as they are, so the image is reported as damaged.
    return flattenAseprite(bytes).catch(() => bytes)
  }
  if (!bytes || sizeInHeader(bytes)) return bytes
  const { isTiledAsset } = await import('./isTiledAsset')
  return isTiledAsset(bytes) ? bytes : null
}

/** The bytes of a Tiled map that serves as an image. `null` for anything else. */
export async function readMapImage(path: string): Promise<Uint8Array | null> {
  if (!(await readHead(path))) return null
  try {
    const bytes = await readFileBytes(path)
    return ['tmx', 'tmj'].includes(await detectFormat({ path, bytes })) ? bytes : null
  } catch {
    return null
  }
}
