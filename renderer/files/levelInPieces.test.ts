import fc from 'fast-check'
import { expect, test } from 'vitest'
import { arbitraryLevel } from '../../shared/testing/arbitraryLevel'
import { assembleLevel, chunkBatches, outlineOf } from './levelInPieces'

test('any level crosses to a worker whole, and is left as it was', () =>
  fc.assert(
    fc.property(arbitraryLevel, (level) => {
      const assembly = assembleLevel(structuredClone(outlineOf(level)))
      for (const batch of chunkBatches(level))
        assembly.add(structuredClone(batch, { transfer: [batch.cells.buffer] }))
      expect(assembly.level).toEqual(level)
    }),
    { numRuns: 20 },
  ))
