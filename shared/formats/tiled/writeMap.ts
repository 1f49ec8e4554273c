import type { Writer } from '../format'
import { FOREIGN_KEYS } from '../phrases'
import { describeMap } from './describeMap'
import type { Element, Syntax } from './document/element'
import { printDocument, streamPieces } from './document/printDocument'
import { imagesBeside } from './embeddedImages'
import { restoreSpellings, styleFor } from './facts'
import { loseUndefinedMemberTypes } from './levelTypes'
import { prepareMap } from './prepareMap'
import { stateNeededIds } from './statedIds'

function keepsLevelJsonKeys({ owner, children }: Element): boolean {
  return !!owner?.kept?.level || children.some(keepsLevelJsonKeys)
}

export function mapWriter(syntax: Syntax): Writer {
  return async (given, path, options, host) => {
    const { level, builtInSheet, ...prepared } = await prepareMap(given, path, options, host)
    const losses = new Set(prepared.losses)
    const lose = (what: string): void => void losses.add(what)
    const embedded = syntax === 'json' ? imagesBeside(path, lose) : undefined
    const target = { path, syntax, host, lose, allowsStandIns: true, imageFile: embedded?.fileFor }
    const root = describeMap(level, { ...target, builtInSheet })
    await loseUndefinedMemberTypes(root, level.objectTypes, target)
    if (keepsLevelJsonKeys(root)) lose(FOREIGN_KEYS)
    restoreSpellings(root, syntax)
    stateNeededIds(root, syntax)
    const pieces = printDocument(root, syntax, styleFor(level, syntax), lose)
    return {
      content: streamPieces(pieces),
      companions: [...prepared.companions, ...(embedded?.companions() ?? [])],
      losses: [...losses].toSorted(),
    }
  }
}
