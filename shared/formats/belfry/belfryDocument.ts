import { allObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { levelToDocument } from '../document/document'
import { encodeWith } from '../json/parseWith'
import { factsOf } from '../tiled/facts'
import { foldTemplates, withOwnMarks } from '../tiled/sharedTemplates'
import { belfryDialect } from './belfryDialect'
import { versionOf } from './belfryVersion'
import { templateTable } from './templateTable'

/** With no more than this many properties on its instances, a file spells them out, which an older Belfry opens too. */
const MOST_SPELLED_OUT = 2000

function gainsByTable(level: Level): boolean {
  const instances = allObjects(level).filter((object) => factsOf(object).template)
  return instances.reduce((sum, { properties }) => sum + properties.length, 0) > MOST_SPELLED_OUT
}

/** All of the `.belfry` file at `path`, ready to be printed. */
export function belfryDocument(whole: Level, path: string): object {
  const dialect = belfryDialect(path, whole, 'write')
  const { level, templates } = gainsByTable(whole)
    ? foldTemplates(whole)
    : { level: withOwnMarks(whole), templates: [] }
  const fields = {
    ...levelToDocument(level, dialect),
    ...(templates.length > 0 && (encodeWith(templateTable(dialect), { templates }, path) as object)),
  }
  return { format: 'belfry', version: versionOf(fields, level), ...fields }
}
