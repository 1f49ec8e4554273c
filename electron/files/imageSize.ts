import { sizeInHeader } from '../../shared/formats/assets/sizeInHeader'
import type { Size } from '../../shared/level/geometry'
import { readHead } from './readHead'

export const IMAGE_NAME = /\.(png|jpe?g|gif|webp|bmp|ase|aseprite)$/i

export async function imageSize(path: string): Promise<Size | null> {
  const head = await readHead(path)
  return head && sizeInHeader(head)
}
