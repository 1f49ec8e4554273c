import { basename } from 'pathe'
import { withoutFingerprints } from '../../shared/edit/project/fingerprints'
import { artFromElsewhere } from '../../shared/formats/artFromElsewhere'
import type { FormatHost, Written } from '../../shared/formats/format'
import { formatById, takesOption } from '../../shared/formats/formats'
import { levelToExport } from '../../shared/formats/levelToExport'
import type { ProjectRequest } from '../../shared/formats/project/writeProject'
import { isProjectFormat, projectFormatById } from '../../shared/formats/projectFormats'
import { writeLevel, type WriteRequest } from '../../shared/formats/writeLevel'
import { InputError } from '../../shared/InputError'
import { modulo } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { createView } from '../../shared/views/createView'
import { turnStepOf } from '../../shared/views/turnedTiling'
import { canTurn, ownViewOf } from '../../shared/views/viewId'
import { absolutePath } from '../files/absolutePath'
import { outsideArt } from '../files/outsideArt'
import { saveFile } from '../files/saveFile'
import type { InputOptions } from './openInput'
import { printNote } from './terminal'

export interface ExportRequest extends ProjectRequest, InputOptions {
  readonly input: string
  /** It replaces the last export of this run, which needn't be kept. */
  readonly isRepeat?: boolean
  readonly isWatched?: boolean
  readonly allowOutside?: boolean
}

/** `levelFile` is that of a project's level. */
type LevelRequest = ExportRequest & WriteRequest & { readonly levelFile?: string }

/** One export's surroundings. */
export interface Exporting {
  readonly host: FormatHost
  /** Gains each file that the export is made from. */
  readonly needs: Set<string>
  startWriting(this: void): void
  /** Shows how much has been written. */
  counted(this: void, content: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array>
}

export function printLosses({ path, format }: ProjectRequest, losses: readonly string[]): void {
  if (losses.length === 0) return
  printNote(
    `${basename(path)} (${(isProjectFormat(format) ? projectFormatById(format) : formatById(format)).title}) leaves out:`,
  )
  for (const loss of losses) printNote(`  - ${loss}`)
}

function warnOfTurn(level: Level, { format, view: id = ownViewOf(level), turn }: LevelRequest): void {
  if (turn === undefined || !takesOption(format, 'view') || !takesOption(format, 'turn')) return
  const view = createView(id, level, turn)
  if (!canTurn(id)) printNote(`Warning: --turn makes no difference to the ${view.title} view.`)
  else if (view.slanted && view.turn !== modulo(turn, 360)) {
    const step = turnStepOf(view.tiling)
    printNote(
      `Warning: the ${view.title} view turns in steps of ${step}°, so it was turned by ${view.turn}°.`,
    )
  }
}

/** A stranger's level can name any picture on this machine, which an export would then give away. */
export async function refuseOutsideArt(
  { input, path, bundle }: ExportRequest,
  written: Pick<Written, 'publishedArt' | 'artByLevel'>,
): Promise<void> {
  const outside = await artFromElsewhere(written, input, (art, owner) =>
    outsideArt(art, owner, [absolutePath('.')]),
  )
  if (outside.length === 0) return
  const lines = [
    `${basename(path)} would hold art from outside the current folder, the level's or project's folder and its git repository${bundle ? ', or hidden files' : ''}:`,
    ...outside.map((file) => `  - ${file}`),
    'Move the art beside the level, or give --allow-outside to publish it.',
  ]
  throw InputError.inFile(input, lines.join('\n'))
}

/** A level that an export replaces can be had back in the editor. */
export async function keepVersion(path: string): Promise<void> {
  const [{ SavedVersions }, { dataFolder }] = await Promise.all([
    import('../userData/SavedVersions'),
    import('../userData/dataFolder'),
  ])
  await new SavedVersions(`${dataFolder()}/versions`)
    .keep(path)
    .catch((error: Error) =>
      printNote(`Warning: no copy of the old ${basename(path)} was kept: ${error.message}`),
    )
}

/** Gives the losses. `hasFreshTilesets` says that its shared tilesets are as their files have them. */
export async function writeExport(
  given: Level,
  request: LevelRequest,
  { host, needs, startWriting, counted }: Exporting,
  hasFreshTilesets = false,
): Promise<readonly string[]> {
  const { level, notes } = hasFreshTilesets
    ? { level: withoutFingerprints(given), notes: [] }
    : await levelToExport(given, request.format, host)
  startWriting()
  const { content, companions, copies, losses, publishedArt } = await writeLevel(level, request, host)
  for (const { from } of copies ?? []) needs.add(from)
  if (publishedArt && !request.allowOutside)
    await refuseOutsideArt(request, {
      publishedArt,
      artByLevel: [{ file: request.levelFile, art: publishedArt }],
    })
  const keepReplaced = formatById(request.format).loadReader && !request.isRepeat ? keepVersion : undefined
  const files = { content: counted(content), companions, copies, makeFolder: request.bundle }
  await saveFile({ ...files, path: request.path, expected: 'any', keepReplaced })
  for (const note of notes) printNote(`${basename(request.path)}: ${note}`)
  printLosses(request, losses)
  warnOfTurn(level, request)
  return losses
}
