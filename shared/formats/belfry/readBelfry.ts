import { documentToLevel, openDocument } from '../document/document'
import { refreshAssets } from '../document/refreshAssets'
import type { Reader } from '../format'
import { parseJson } from '../parseJson'
import { BELFRY_VERSION, belfryDialect } from './belfryDialect'

export const readBelfry: Reader = async (source, host) => {
  const document = openDocument(await parseJson(source), source.path, BELFRY_VERSION)
  return refreshAssets(documentToLevel(document, belfryDialect(source.path, document, 'read')), host)
}
