import type { SavedVersion } from '../../../shared/bridge/results'

/** A level and its shared tilesets, as they stood after one save. */
export interface SavedMoment {
  readonly savedAt: number
  readonly level: SavedVersion
  /** The paths of the tilesets that changed with it. */
  readonly tilesets: readonly string[]
}

/** Of a file's versions, newest first. Before any was kept, the file was as it was first found. */
export function versionAt(versions: readonly SavedVersion[], moment: number): SavedVersion | undefined {
  return versions.find(({ savedAt }) => savedAt <= moment) ?? versions.at(-1)
}

/** Newest first. A save that changed only a tileset is a moment too. */
export function savedMoments(
  level: readonly SavedVersion[],
  tilesets: ReadonlyMap<string, readonly SavedVersion[]>,
): SavedMoment[] {
  if (level.length === 0) return []
  const times = [level, ...tilesets.values()].flatMap((versions) => versions.map(({ savedAt }) => savedAt))
  const moments: SavedMoment[] = []
  for (const savedAt of times.toSorted((a, b) => a - b)) {
    const last = moments[0]
    const changed = [...tilesets].filter(
      ([, versions]) => last && versionAt(versions, savedAt) !== versionAt(versions, last.savedAt),
    )
    const version = versionAt(level, savedAt)!
    if (version !== last?.level || changed.length > 0)
      moments.unshift({ savedAt, level: version, tilesets: changed.map(([path]) => path) })
  }
  return moments
}
