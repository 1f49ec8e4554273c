import { extname } from 'pathe'

const PROMISES: readonly (readonly [extensions: RegExp, what: string])[] = [
  [/^\.belfry$/i, 'a Belfry level'],
  [/^\.tm[xj]$/i, 'a Tiled map'],
  [/^\.ts[xj]$/i, 'a Tiled tileset'],
  [/^\.t[xj]$/i, 'a Tiled template'],
  [/^\.json$/i, 'JSON'],
  [/^\.xml$/i, 'XML'],
  [/^\.html?$/i, 'a web page'],
  [/^\.(?:png|jpe?g|gif|webp|bmp|ase|aseprite)$/i, 'an image'],
]

/** What a file's extension says that it is, if that is anything but a text map. */
export function promisedByName(path: string): string | undefined {
  return PROMISES.find(([extensions]) => extensions.test(extname(path)))?.[1]
}
