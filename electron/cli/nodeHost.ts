import { pipeline, Readable } from 'node:stream'
import { createDeflate, createGunzip, createGzip, createInflate, gunzipSync, inflateSync } from 'node:zlib'
import { join } from 'pathe'
import { builtInSheetBytes } from '../../shared/draw/builtInArt'
import { isMapImage } from '../../shared/formats/assets/isMapImage'
import { withMapImages } from '../../shared/formats/assets/withMapImages'
import type { FormatHost } from '../../shared/formats/format'
import { BUILT_IN_SHEET_NAME } from '../../shared/formats/tiles/builtInSheet'
import { imageSize } from '../files/imageSize'
import { placeArt } from '../files/placeArt'
import { readAsset, readMapImage } from '../files/readAsset'
import { readHeadSync } from '../files/readHead'
import { readTiledProjects } from '../files/readTiledProjects'

/** zlib works on another thread until its output is full, so large pieces keep it busy while we draw. */
const ZLIB_OPTIONS = { chunkSize: 1 << 18 }
const USUAL_LEVEL = 6

/** On pictures of tiles this is over three times as quick as the usual level, for a file about a third larger. */
const PICTURE_LEVEL = 3

/** An infinite map has thousands of tiny chunks, too many for a stream each. This much unpacks to 4 MB at most. */
const TINY_BYTES = 4096

async function* decompress(method: 'zlib' | 'gzip', bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  if (bytes.length <= TINY_BYTES) yield (method === 'gzip' ? gunzipSync : inflateSync)(bytes)
  else yield* (method === 'gzip' ? createGunzip : createInflate)(ZLIB_OPTIONS).end(bytes)
}

function compressorAt(level: number): FormatHost['compress'] {
  return (method, pieces) => {
    const packer = (method === 'gzip' ? createGzip : createDeflate)({ ...ZLIB_OPTIONS, level })
    // A failure reaches whoever reads the packer, so the callback has nothing to do.
    return pipeline(Readable.from(pieces, { highWaterMark: 1 }), packer, () => {})
  }
}

export const nodeHost: FormatHost = withMapImages({
  readAsset: (path) => (isMapImage(path) ? readMapImage(path) : readAsset(path, readHeadSync)),
  imageSize: (path) => imageSize(path, readHeadSync),
  canCopy: async (path) => !!readHeadSync(path),
  readTiledProjects,
  decodeImage: async (bytes) => (await import('./decodeImage')).decodeImage(bytes),
  placeBuiltInSheet: async (folder) => placeArt(join(folder, BUILT_IN_SHEET_NAME), await builtInSheetBytes()),
  compress: compressorAt(USUAL_LEVEL),
  decompress,
})

export const pictureHost: FormatHost = { ...nodeHost, compress: compressorAt(PICTURE_LEVEL) }
