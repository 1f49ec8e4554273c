/** A `.belfry` file holds a copy of each tileset that has a file of its own, in case that file is lost. */
import { InputError } from '../../InputError'
import type { Tileset } from '../../level/tileset'
import { isUrl } from '../assets/storedPaths'
import type { FormatHost, Opened } from '../format'

/** The tileset's file has the last word, since another level may have changed it. */
export async function refreshSharedTilesets(opened: Opened, host: FormatHost): Promise<Opened> {
  const { level } = opened
  if (!level.tilesets.some(({ file }) => file)) return opened
  const { rereadTilesetFile } = await import('../tiled/tilesetFile')
  const warnings = [...opened.warnings]
  const refresh = async (stored: Tileset, path: string): Promise<Tileset> => {
    try {
      const bytes = isUrl(path) ? null : await host.readAsset(path)
      if (!bytes) throw InputError.inFile(path, "the tileset is missing or can't be read")
      return await rereadTilesetFile(stored, { path, bytes }, host, level)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      warnings.push(`${error.message}.${stored.missing ? '' : " The level's own copy of it is used."}`)
      return stored
    }
  }
  const tilesets: Tileset[] = []
  for (const stored of level.tilesets)
    tilesets.push(stored.file ? await refresh(stored, stored.file) : stored)
  return { level: { ...level, tilesets }, warnings }
}
