import type { Kept } from '../../level/property'
import { defined } from '../../plainValues'
import type { Encoding } from './cells/encoding'
import { isRecord, type Element, type Owner, type Syntax } from './document/element'
import { applySpelling, spellingOf, type Spelling } from './document/spelling'
import type { Style } from './document/style'
import type { TiledFile } from './document/TiledFile'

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
  /** A mark of each value that it took from the template. */
  readonly inherited?: Readonly<Record<string, string>>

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

export function factsOf({ kept }: Owner): Facts {
  return isRecord(kept?.tiled) ? kept.tiled : {}
}

/** The `kept` of `owner` with these facts added. */
export function keptWith(facts: Facts, owner: Owner = {}): Kept | undefined {
  const tiled = defined({ ...factsOf(owner), ...facts })
  return Object.keys(tiled).length > 0 ? { ...owner.kept, tiled } : owner.kept
}

/** Gives each part that was just read its spelling. `ours` describes those parts as Belfry would write them. */
export function rememberSpellings(file: TiledFile, ours: Element): void {
  const owned = new Set(file.originals.values())
  const visit = (described: Element): void => {
    const { owner } = described
    const theirs = owner && file.originals.get(owner)
    const spelling = theirs && spellingOf(theirs, described, file.syntax, owned)
    // Nothing else has seen the part yet, so it may still be changed.
    if (spelling) Object.assign(owner, { kept: keptWith({ syntax: file.syntax, spelling }, owner) })
    described.children.forEach(visit)
  }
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
