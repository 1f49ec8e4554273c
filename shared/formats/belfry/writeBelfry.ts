import { withoutUnusedStacks } from '../../level/usedTiles'
import { printJson } from '../document/printJson'
import type { Writer } from '../format'
import { withBakedShadows } from '../tiles/withBakedShadows'
import { belfryDocument } from './belfryDocument'

export const writeBelfry: Writer = async (original, path, options, host) => {
  const { level, companions } = await withBakedShadows(original, path, options, host)
  return {
    content: printJson(belfryDocument(withoutUnusedStacks(level), path), path),
    companions,
    losses: [],
  }
}
