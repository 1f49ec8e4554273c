import type { Kept } from '../../level/property'
import { defined } from '../../plainValues'
import type { Encoding } from './cells/encoding'
import { isRecord, type Element, type Owner, type Syntax } from './document/element'
import { applySpelling, isPlainCopy, spellingOf, type Spelling } from './document/spelling'
import type { Style } from './document/style'

/** An absolute path, which Belfry's own files store as a relative one. */
export type KeptPath = { readonly $path: string }

/** What a part of the level keeps, under `kept.tiled`, from the file that it came from. */
export type Facts = {
  readonly syntax?: Syntax
  readonly spelling?: Spelling
  /** Tiled 1.9 alone wrote `class` on objects and tiles, where others write `type`. */
  readonly saysClass?: true

  // A map or a tileset
  readonly style?: Style
  readonly exportTarget?: KeptPath

  // A map
  /** The name that the level took from its file, which needn't be stored. */
  readonly fileName?: string
  /** One that Belfry can't draw, and shows as orthogonal. */
  readonly orientation?: string
  readonly builtInFirstGid?: number
  /** The size that an infinite map declares, and that of its chunks. */
  readonly infinite?: Readonly<Record<'width' | 'height' | 'chunkWidth' | 'chunkHeight', number>>

  // A tile layer
  readonly encoding?: Encoding
  /** See `packedCells.ts`. Belfry's own files leave out whatever has this name. */
  readonly $cache?: Readonly<Record<string, string>>

  // An instance of a template
  readonly template?: KeptPath
  /** A mark of each of the template's values, by field. Instances share it. */
  readonly inherited?: Readonly<Record<string, string>>
  /** The fields that it stated itself, whatever their marks. */
  readonly overrides?: readonly string[]

  // A tileset
  readonly firstGid?: number
  readonly tileCount?: number
  /** Only a template refers to it. */
  readonly unlisted?: true
  /** The file that it was read from. */
  readonly source?: KeptPath
  /** The size that its file states, where the image has since got other columns: see `grownSheets.ts`. */
  readonly statedSize?: Readonly<Record<'columns' | 'rows', number>>
  readonly firstColumns?: number
  /** How many columns Tiled shows a collection in. */
  readonly columns?: number
  readonly statesArt?: true
  readonly hasIsometricGrid?: true
}

export const NO_FACTS: Facts = {}

export function factsOf({ kept }: Owner): Facts {
  return isRecord(kept?.tiled) ? kept.tiled : NO_FACTS
}

/** The `kept` of `owner` with these facts added. */
export function keptWith(facts: Facts, owner: Owner = {}): Kept | undefined {
  if (facts === NO_FACTS) return owner.kept
  const tiled = defined({ ...factsOf(owner), ...facts })
  return Object.keys(tiled).length > 0 ? { ...owner.kept, tiled } : owner.kept
}

/**
 * Gives each part that was just read from `read` its spelling. `ours` describes those parts as Belfry would write
 * them. A stand-in there has had its turn.
 */
export function rememberSpellings(read: Element, ours: Element, syntax: Syntax): void {
  if (isPlainCopy(read, ours, syntax)) return
  const originals = new Map<Owner, Element>()
  const gather = (at: Element): void => {
    if (at.owner && !at.inFull) originals.set(at.owner, at)
    at.children.forEach(gather)
  }
  const visit = (described: Element): void => {
    if (described.inFull) return
    const { owner } = described
    const theirs = owner && originals.get(owner)
    const spelling = theirs && spellingOf(theirs, described, syntax)
    // Nothing else has seen the part yet, so it may still be changed.
    if (spelling) Object.assign(owner, { kept: keptWith({ syntax, spelling }, owner) })
    described.children.forEach(visit)
  }
  gather(read)
  visit(ours)
}

export function restoreSpellings(described: Element, to: Syntax): void {
  for (const child of described.children) restoreSpellings(child, to)
  const { spelling, syntax = to } = factsOf(described.owner ?? {})
  if (spelling) applySpelling(described, spelling, syntax, to)
}

export function styleFor(owner: Owner, to: Syntax): Style {
  const { style = {}, syntax } = factsOf(owner)
  return syntax === to ? style : {}
}
