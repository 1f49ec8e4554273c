import { basename, dirname } from 'pathe'
import type { Companion, FileCopy } from '../../shared/formats/format'
import { countOf } from '../../shared/formats/phrases'

/** A line for each file that goes with the main one, since the user didn't name those. */
export function companionNotes(companions: readonly Companion[]): string[] {
  return companions.map(({ path }) => `It uses ${basename(path)}, beside it`)
}

export function copyNotes(copies: readonly FileCopy[] = []): string[] {
  const [first] = copies
  return first
    ? [`Copied ${countOf(copies.length, 'file')} to ${basename(dirname(first.path))}/, beside it`]
    : []
}
