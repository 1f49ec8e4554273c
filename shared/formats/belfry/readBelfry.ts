import { documentToLevel, openDocument } from '../document/document'
import { refreshAssets } from '../document/refreshAssets'
import type { Reader } from '../format'
import { parseJson } from '../json/parseJson'
import { parseWith } from '../json/parseWith'
import { unfoldTemplates } from '../tiled/sharedTemplates'
import { belfryDialect } from './belfryDialect'
import { BELFRY_VERSION } from './belfryVersion'
import { paintedRuns } from './runLengthRows'
import { refreshSharedTilesets } from './sharedTilesets'
import { templateTable } from './templateTable'

export const readBelfry: Reader = async (source, host) => {
  const { path } = source
  const { templates, ...document } = openDocument(await parseJson(source), path, BELFRY_VERSION, paintedRuns)
  const dialect = belfryDialect(path, document, 'read')
  const { level, warnings } = documentToLevel(document, dialect)
  const table =
    templates === undefined ? { templates: [] } : parseWith(templateTable(dialect), { templates }, path)
  const stored = { level: unfoldTemplates({ level, ...table }), warnings }
  return refreshAssets(await refreshSharedTilesets(stored, host), host)
}
