import { join } from 'pathe'
import type { ResultOf } from '../../../shared/bridge/methods'
import { builtInSheetBytes } from '../../../shared/draw/builtInArt'
import { withMapImages } from '../../../shared/formats/assets/withMapImages'
import type { FormatHost } from '../../../shared/formats/format'
import { BUILT_IN_SHEET_NAME } from '../../../shared/formats/tiles/builtInSheet'
import { decodeImage } from '../../widgets/decodeImage'
import { together } from './together'

/** What only the shell can answer. A worker reaches it through the page. */
export interface AssetFiles extends Pick<FormatHost, 'readAsset' | 'canCopy' | 'readTiledProjects'> {
  readSmallAssets(paths: string[]): Promise<ResultOf<'readSmallAssets'>>
  imageSizes(paths: string[]): Promise<ResultOf<'imageSizes'>>
  placeArt(path: string, bytes: Uint8Array): Promise<string>
}

const STREAM_FORMATS = { zlib: 'deflate', gzip: 'gzip' } as const
const SLICE_BYTES = 1 << 16

async function* through(
  stream: GenericTransformStream,
  pieces: Iterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const iterator = pieces[Symbol.iterator]()
  const source = new ReadableStream<Uint8Array>({
    pull(controller) {
      const next = iterator.next()
      if (next.done) controller.close()
      else controller.enqueue(next.value)
    },
  })
  const reader = source.pipeThrough<Uint8Array>(stream).getReader()
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value
  } finally {
    await reader.cancel().catch(() => {})
  }
}

/** A browser inflates all of a piece at once, so small pieces let a reader stop a bomb early. */
function* slices(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) yield bytes.subarray(at, at + SLICE_BYTES)
}

export function createWebHost(files: AssetFiles): FormatHost {
  const readIfSmall = together(async (paths) =>
    paths.length > 1 ? files.readSmallAssets(paths) : ['alone' as const],
  )
  return withMapImages({
    readAsset: (path) =>
      readIfSmall(path).then((bytes) => (bytes === 'alone' ? files.readAsset(path) : bytes)),
    imageSize: together((paths) => files.imageSizes(paths)),
    canCopy: (path) => files.canCopy(path),
    readTiledProjects: (path) => files.readTiledProjects(path),
    placeBuiltInSheet: async (folder) =>
      files.placeArt(join(folder, BUILT_IN_SHEET_NAME), await builtInSheetBytes()),
    decodeImage,
    compress: (method, pieces) => through(new CompressionStream(STREAM_FORMATS[method]), pieces),
    decompress: (method, bytes) => through(new DecompressionStream(STREAM_FORMATS[method]), slices(bytes)),
  })
}
