import { documentToLevel, openDocument } from '../document/document'
import { refreshAssets } from '../document/refreshAssets'
import type { Reader } from '../format'
import { parseJson } from '../json/parseJson'
import { belfryDialect } from './belfryDialect'
import { BELFRY_VERSION } from './belfryVersion'
import { paintedRuns } from './runLengthRows'
import { refreshSharedTilesets } from './sharedTilesets'

export const readBelfry: Reader = async (source, host) => {
  const document = openDocument(await parseJson(source), source.path, BELFRY_VERSION, paintedRuns)
  const stored = documentToLevel(document, belfryDialect(source.path, document, 'read'))
  return refreshAssets(await refreshSharedTilesets(stored, host), host)
}
