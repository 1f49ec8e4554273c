import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import { orphanedTileLosses } from '../../level/usedTiles'
import type { Writer } from '../format'
import { FOREIGN_KEYS } from '../phrases'
import { withBakedShadows } from '../tiles/withBakedShadows'
import { builtInSheetFor } from './builtIn'
import { describeMap } from './describeMap'
import type { Element, Syntax } from './document/element'
import { printDocument, streamPieces } from './document/printDocument'
import { imagesBeside } from './embeddedImages'
import { restoreSpellings, styleFor } from './facts'
import { withHeightsLayer } from './heightsLayer'
import { loseUndefinedMemberTypes } from './levelTypes'
import { onOneGrid } from './onOneGrid'
import { stateNeededIds } from './statedIds'

function keepsLevelJsonKeys({ owner, children }: Element): boolean {
  return !!owner?.kept?.level || children.some(keepsLevelJsonKeys)
}

export function mapWriter(syntax: Syntax): Writer {
  return async (given, path, options, host) => {
    const even = await onOneGrid(given, path, host)
    const { level: baked, companions: shadowArt } = await withBakedShadows(even.level, path, options, host)
    const { level, companions: heightArt } = await withHeightsLayer(baked, path)
    const hasBuiltIn = level.tilesets.some(({ slot }) => slot === BUILT_IN_SLOT)
    const builtInArt = hasBuiltIn ? [await builtInSheetFor(level, path, host)] : []
    const losses = new Set([...orphanedTileLosses(level), ...even.losses])
    const lose = (what: string): void => void losses.add(what)
    const embedded = syntax === 'json' ? imagesBeside(path, lose) : undefined
    const target = { path, syntax, host, lose, allowsStandIns: true, imageFile: embedded?.fileFor }
    const root = describeMap(level, { ...target, builtInSheet: builtInArt[0]?.path ?? '' })
    await loseUndefinedMemberTypes(root, level.objectTypes, target)
    if (keepsLevelJsonKeys(root)) lose(FOREIGN_KEYS)
    restoreSpellings(root, syntax)
    stateNeededIds(root, syntax)
    const pieces = printDocument(root, syntax, styleFor(level, syntax), lose)
    return {
      content: streamPieces(pieces),
      companions: [
        ...builtInArt,
        ...shadowArt,
        ...heightArt,
        ...even.companions,
        ...(embedded?.companions() ?? []),
      ],
      losses: [...losses].toSorted(),
    }
  }
}
