import { extname } from 'pathe'
import type { Format, FormatId } from './format'
import { HTML_FORMATS } from './html/htmlFormats'
import { TILED_FORMATS } from './tiled/tiledFormats'

/** Where formats share an extension, the first has it. */
export const FORMATS: readonly Format[] = [...TILED_FORMATS, ...HTML_FORMATS]

export function formatById(id: FormatId): Format {
  return FORMATS.find((format) => format.id === id)!
}

export function formatByExtension(path: string): Format | undefined {
  const extension = extname(path).slice(1).toLowerCase()
  return FORMATS.find(({ extensions }) => extensions.includes(extension))
}
