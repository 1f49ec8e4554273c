import { withoutFingerprints } from '../edit/project/fingerprints'
import type { Level } from '../level/level'
import type { FormatHost, FormatId } from './format'

const NAMING_TILESET_FILES: readonly FormatId[] = ['belfry', 'level', 'tmx', 'tmj', 'lua']

/** An export never writes a shared tileset's file, so it holds its own copy of each that differs from that. */
export async function levelToExport(
  given: Level,
  format: FormatId,
  host: FormatHost,
): Promise<{ level: Level; notes: string[] }> {
  const level = withoutFingerprints(given)
  if (!NAMING_TILESET_FILES.includes(format) || !level.tilesets.some(({ file }) => file))
    return { level, notes: [] }
  return (await import('./tiled/tilesetFile')).embedUnsavedTilesets(level, host)
}
