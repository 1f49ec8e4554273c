import { withoutUnusedStacks } from '../../level/usedTiles'
import { levelToDocument } from '../document/document'
import { printJson } from '../document/printJson'
import type { Writer } from '../format'
import { withBakedShadows } from '../tiles/withBakedShadows'
import { belfryDialect } from './belfryDialect'
import { versionOf } from './belfryVersion'

export const writeBelfry: Writer = async (original, path, options, host) => {
  const { level, companions } = await withBakedShadows(original, path, options, host)
  const document = levelToDocument(withoutUnusedStacks(level), belfryDialect(path, level, 'write'))
  return {
    content: printJson({ format: 'belfry', version: versionOf(document, level), ...document }, path),
    companions,
    losses: [],
  }
}
