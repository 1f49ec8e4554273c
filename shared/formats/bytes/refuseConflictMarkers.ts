import { InputError } from '../../InputError'
import type { Source } from '../format'
import { lineAndColumn } from './placeInText'

/** No format allows git's markers, and each reader's own complaint about them would hide the cause. */
export function refuseConflictMarkers({ path, bytes }: Source): void {
  const text = new TextDecoder().decode(bytes)
  const marker = /^<{7} /m.exec(text)
  if (!marker) return
  throw InputError.inFile(
    path,
    "git left a merge conflict here; keep one side, or redo the merge with belfry merge as git's driver",
    `line ${lineAndColumn(text, marker.index).line}`,
  )
}
