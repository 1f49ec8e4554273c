import { InputError } from '../InputError'
import { LIMITS } from '../level/limits'
import { lineAndColumn } from './bytes/placeInText'
import { detectFormat } from './detectFormat'
import type { FormatHost, FormatId, Opened, Source } from './format'
import { formatById } from './formats'
import { withLineNumbers } from './json/KeyError'
import { levelProblem } from './levelProblem'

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

export interface OpenedLevel extends Opened {
  readonly format: FormatId
}

async function readByContent(source: Source, host: FormatHost): Promise<OpenedLevel> {
  const format = await detectFormat(source)
  const read = await formatById(format).loadReader!()
  return { ...(await withLineNumbers(source, () => read(source, host))), format }
}

/** Opens a level in any format, told from its content. */
export async function readLevel(source: Source, host: FormatHost): Promise<OpenedLevel> {
  if (source.bytes.length > LIMITS.fileBytes) {
    throw InputError.inFile(source.path, `the file is over the limit of ${LIMITS.fileBytes / 1e6} MB`)
  }
  const opened = await readByContent(source, host).catch((error: unknown) => {
    if (error instanceof InputError) refuseConflictMarkers(source)
    throw error
  })
  const problem = levelProblem(opened.level)
  if (problem) throw InputError.inFile(source.path, problem)
  return opened
}
