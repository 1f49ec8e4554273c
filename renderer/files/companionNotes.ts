import { basename } from 'pathe'
import type { Companion } from '../../shared/formats/format'

/** A line for each file that goes with the main one, since the user didn't name those. */
export function companionNotes(companions: readonly Companion[]): string[] {
  return companions.map(({ path }) => `It uses ${basename(path)}, beside it`)
}
