export const COMPRESSIONS = ['zlib', 'gzip', 'zstd'] as const
export type Compression = (typeof COMPRESSIONS)[number]

/** How a layer's cells are stored. Compressed cells are also in base64. */
export type Encoding = 'xml' | 'csv' | 'base64' | Compression

export function isCompressed(encoding: Encoding): encoding is Compression {
  return COMPRESSIONS.some((compression) => compression === encoding)
}
