import { dirname, extname, join, parse } from 'pathe'
import type { FileFilter } from '../../shared/bridge/methods'
import type { Format } from '../../shared/formats/format'
import { FORMATS } from '../../shared/formats/formats'
import { fileNameFor } from '../../shared/formats/project/levelFiles'
import { PROJECT_FORMATS } from '../../shared/formats/projectFormats'
import type { LevelDocument } from '../editor/documents/levelDocument'

export const LEVEL_FORMATS = FORMATS.filter(({ loadReader }) => loadReader)

export const filterOf = ({ title, extensions }: Format): FileFilter => ({ name: title, extensions })

export const PROJECT_FILTERS: readonly FileFilter[] = PROJECT_FORMATS.map(({ title, extension }) => ({
  name: title,
  extensions: [extension],
}))

export const extensionOf = (path: string): string => extname(path).slice(1).toLowerCase()

/** Beside the level's own file, under its name. A level that has no file gets a name alone. */
export function suggestedPath({ file, level }: LevelDocument, ending: string): string {
  if (file) return join(dirname(file.path), `${parse(file.path).name}.${ending}`)
  return `${fileNameFor(level.name)}.${ending}`
}
