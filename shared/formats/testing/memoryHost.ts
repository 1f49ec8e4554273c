import { Readable } from 'node:stream'
import { createDeflate, createGunzip, createGzip, createInflate } from 'node:zlib'
import { imageSize } from 'image-size'
import { dirname } from 'pathe'
import { bitmapFromRgba } from '../../draw/bitmap'
import { collectBytes } from '../../joinBytes'
import { readLevel } from '../readLevel'
import { projectClasses } from '../tiled/projectClasses'
import { writeLevel } from '../writeLevel'

export const bytesOf = (content) =>
  typeof content === 'string' ? new TextEncoder().encode(content) : content

/** A `FormatHost` over `files`, an object from absolute path to text or bytes. */
export function memoryHost(files = {}) {
  return {
    readAsset: async (path) => (path in files ? bytesOf(files[path]) : null),
    canCopy: async (path) => path in files,
    async imageSize(path) {
      if (!(path in files)) return null
      const { width, height } = imageSize(bytesOf(files[path]))
      return { width, height }
    },
    async decodeImage(bytes) {
      const { createCanvas, loadImage } = await import('@napi-rs/canvas')
      const image = await loadImage(bytes)
      const context = createCanvas(image.width, image.height).getContext('2d')
      context.drawImage(image, 0, 0)
      return bitmapFromRgba(context.getImageData(0, 0, image.width, image.height))
    },
    readTiledProjects: (path) =>
      Promise.all(
        Object.keys(files)
          .filter((file) => file.endsWith('.tiled-project') && path.startsWith(`${dirname(file)}/`))
          .map((file) => projectClasses(file, bytesOf(files[file]))),
      ),
    placeBuiltInSheet: async (folder) => `${folder}/belfry-tiles.png`,
    compress: (method, pieces) =>
      Readable.from(pieces).compose(method === 'gzip' ? createGzip() : createDeflate()),
    decompress: (method, bytes) => (method === 'gzip' ? createGunzip() : createInflate()).end(bytes),
  }
}

export function readFrom(content, path = '/game/level', host = memoryHost()) {
  return readLevel({ path, bytes: bytesOf(content) }, host)
}

/** Writes a level in memory, and gives its `bytes`, `text`, `companions` and `losses`. */
export async function writeAs(level, format, options = {}, host = memoryHost()) {
  const written = await writeLevel(level, { path: '/game/level', format, ...options }, host)
  const bytes = await collectBytes(written.content)
  return { ...written, bytes, text: new TextDecoder().decode(bytes) }
}
