import type { Written } from './format'

/** Gives those of the art's files that don't belong with the level or project at `owner`. */
type OutsideOf = (art: readonly string[], owner: string | null) => Promise<string[]>

/**
 * The art that an export may publish only by consent. `home` is the project or the lone level. A project's level
 * may take art from its own folder too, which gives the other levels no right to that.
 */
export async function artFromElsewhere(
  { publishedArt = [], artByLevel = [] }: Pick<Written, 'publishedArt' | 'artByLevel'>,
  home: string | null,
  outsideOf: OutsideOf,
): Promise<string[]> {
  const outside = publishedArt.length > 0 ? await outsideOf(publishedArt, home) : []
  if (outside.length === 0) return outside
  const claimed = new Set(artByLevel.flatMap(({ art }) => art))
  const unclaimed = publishedArt.filter((path) => !claimed.has(path))
  const foreign = new Set(await outsideOf(unclaimed, home))
  for (const { file, art } of artByLevel)
    for (const place of await outsideOf(art, file ?? home)) foreign.add(place)
  return outside.filter((place) => foreign.has(place))
}
