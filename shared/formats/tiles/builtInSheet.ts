import { dirname } from 'pathe'
import { builtInSheetBytes } from '../../draw/builtInArt'
import type { Companion, FormatHost } from '../format'

export const BUILT_IN_SHEET_NAME = 'belfry-tiles.png'

/** The built-in sheet, to be written beside the file at `path`. */
export async function builtInSheetCompanion(path: string, host: FormatHost): Promise<Companion> {
  return { path: await host.placeBuiltInSheet(dirname(path)), bytes: await builtInSheetBytes() }
}
