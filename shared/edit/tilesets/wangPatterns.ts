import { BLOB_MASKS } from '../../level/blobTiles'
import type { WangId, WangSet } from '../../level/tileset'
import { countedMasks, wangIdOfMask, type TerrainPair } from './wangLayouts'
import { loneTilesOf, marksOf, NO_WANG_ID } from './wangMarks'
import { marksCorners } from './wangTypes'

/** Every pattern that painting one terrain over another can call for. */
export function neededPatterns({ type }: WangSet, pair: TerrainPair): WangId[] {
  const wangIds = (type === 'mixed' ? BLOB_MASKS : countedMasks(type)).map((mask) =>
    wangIdOfMask(type, mask, pair),
  )
  return marksCorners(type) ? wangIds.filter((wangId) => wangId.some(Boolean)) : wangIds
}

export function missingPatterns(set: WangSet, pair: TerrainPair): WangId[] {
  const present = new Set([...marksOf(set).values()].map(String))
  if (![...loneTilesOf(set).values()].includes(pair.inside)) present.delete(String(NO_WANG_ID))
  return neededPatterns(set, pair).filter((wangId) => !present.has(String(wangId)))
}

/** What a terrain's tiles most often border on: another terrain, or 0 for nothing. */
export function usualNeighbour(set: WangSet, color: number): number {
  const counts = Array.from({ length: set.colors.length + 1 }, () => 0)
  for (const wangId of marksOf(set).values()) {
    if (!wangId.includes(color)) continue
    const others = wangId.filter((mark) => mark !== color && mark !== 0)
    if (others.length === 0) counts[0]!++
    for (const other of new Set(others)) counts[other]!++
  }
  return counts.indexOf(Math.max(...counts))
}
