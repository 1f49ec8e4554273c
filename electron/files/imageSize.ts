import { sizeInHeader } from '../../shared/formats/assets/sizeInHeader'
import type { Size } from '../../shared/level/geometry'
import { readHead, type HeadReader } from './readHead'

export const IMAGE_NAME = /\.(png|jpe?g|gif|webp|bmp|ase|aseprite)$/i

/** Holds the size of any image but one with long metadata. */
const SHORT_HEAD = 4096

export async function imageSize(path: string, read: HeadReader = readHead): Promise<Size | null> {
  const start = await read(path, SHORT_HEAD)
  const size = start && sizeInHeader(start)
  if (size || start?.length !== SHORT_HEAD) return size
  const head = await read(path)
  return head && sizeInHeader(head)
}
