import type { Level } from '../../level/level'
import { levelToDocument } from '../document/document'
import { encodeWith } from '../json/parseWith'
import { foldTemplates } from '../tiled/sharedTemplates'
import { belfryDialect } from './belfryDialect'
import { versionOf } from './belfryVersion'
import { templateTable } from './templateTable'

/** All of the `.belfry` file at `path`, ready to be printed. */
export function belfryDocument(whole: Level, path: string): object {
  const dialect = belfryDialect(path, whole, 'write')
  const { level, templates } = foldTemplates(whole)
  const fields = {
    ...levelToDocument(level, dialect),
    ...(templates.length > 0 && (encodeWith(templateTable(dialect), { templates }, path) as object)),
  }
  return { format: 'belfry', version: versionOf(fields, level), ...fields }
}
