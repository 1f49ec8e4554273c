/** A script's pictures and copies, which are those of the command line. */
import type { FormatId } from '../../shared/formats/format'
import { formatById } from '../../shared/formats/formats'
import { levelToExport } from '../../shared/formats/levelToExport'
import {
  isDerivedForGames,
  mainPathOf,
  writeProject,
  type GameToWrite,
} from '../../shared/formats/project/writeProject'
import { isProjectFormat } from '../../shared/formats/projectFormats'
import { writeLevel } from '../../shared/formats/writeLevel'
import { InputError } from '../../shared/InputError'
import { collectBytes } from '../../shared/joinBytes'
import type { Level } from '../../shared/level/level'
import { exportAsProject, writeWhole } from '../cli/exportProject'
import { nodeHost, pictureHost } from '../cli/nodeHost'
import { projectHost } from '../cli/openGame'
import { FORMAT_IDS, outputFormat } from '../cli/outputFormat'
import { writeExport, type Exporting, type ExportRequest } from '../cli/writeExport'
import { absolutePath } from '../files/absolutePath'
import { explaining } from '../files/fileErrors'
import { realLocation } from '../files/realLocation'
import type * as Api from './api'
import type { Holder } from './holder'
import { named } from './lookUp'
import { refuseBadPicture, text } from './refusals'

/** As if it were written in the current folder. */
const nominalPath = (format: FormatId): string => absolutePath(`script.${formatById(format).extensions[0]}`)

export async function bytesOfLevel(
  given: Level,
  format: FormatId,
  options: Api.PictureOptions = {},
): Promise<Uint8Array> {
  refuseBadPicture(options)
  const { level } = await levelToExport(given, format, nodeHost)
  return collectBytes(
    (await writeLevel(level, { ...options, format, path: nominalPath(format) }, pictureHost)).content,
  )
}

export async function pictureOfGame(game: GameToWrite, options: Api.PictureOptions): Promise<Uint8Array> {
  refuseBadPicture(options)
  const request = { ...options, format: 'png', path: nominalPath('png') } as const
  return collectBytes((await writeProject(game, request, projectHost(pictureHost))).content)
}

/** With options it would be an export, which may leave things out. */
export const isOwnFile = (own: string | undefined, path: string, options: Api.SaveOptions): boolean =>
  absolutePath(text('The path', path)) === own && Object.values(options).every((each) => each === undefined)

/** `sources` are the files that the level or project was read from. */
async function refuseReplacing(sources: Iterable<string>, path: string): Promise<void> {
  const real = await explaining('write', path, () => realLocation(path))
  for (const source of sources)
    if ((await realLocation(source)) === real)
      throw InputError.inFile(
        path,
        'the script read this file, so a copy needs another name. To save over it, call save()',
      )
}

async function requestFor(
  from: string | undefined,
  sources: Iterable<string>,
  to: string,
  options: Api.SaveOptions,
): Promise<ExportRequest> {
  refuseBadPicture(options)
  const path = absolutePath(to)
  await refuseReplacing(sources, path)
  const formats = FORMAT_IDS.map((name) => ({ name }))
  const format =
    options.format === undefined ? await outputFormat(path) : named(formats, options.format, 'format').name
  return { ...options, path, format, input: from ?? path }
}

const quietly = (needs: Iterable<string> = []): Exporting => ({
  host: nodeHost,
  needs: new Set(needs),
  startWriting() {},
  counted: (content) => content,
})

export async function saveLevelCopy(
  holder: Holder,
  to: string,
  options: Api.SaveOptions,
): Promise<Api.Saved> {
  if (isOwnFile(holder.path, to, options)) return holder.saveInPlace()
  const request = await requestFor(holder.path, holder.sourceFiles(), to, options)
  const { format } = request
  if (isProjectFormat(format)) return { losses: await exportAsProject(holder.level, request, quietly()) }
  const level = isDerivedForGames(format, request) ? await holder.forGames() : holder.level
  return { losses: await writeExport(level, { ...request, format }, quietly()) }
}

export async function saveGameCopy(
  game: GameToWrite,
  files: Iterable<string>,
  to: string,
  options: Api.SaveOptions,
): Promise<Api.Saved> {
  const sources = [...files]
  const request = await requestFor(game.origin?.source.path, sources, to, options)
  await refuseReplacing(sources, mainPathOf(request))
  return { losses: await writeWhole(game, request, quietly(sources)) }
}

export function refuseLosses(path: string, losses: readonly string[]): void {
  if (losses.length > 0)
    throw InputError.inFile(
      path,
      `its format has no room for ${losses.join('; ')}. Give save() a .belfry path`,
    )
}

export const changedOnDisk = (path: string): InputError =>
  InputError.inFile(path, 'it has changed on disk since the script read it, so nothing was saved')

export const hasNoFile = (): InputError =>
  new InputError('This was never opened from a file, so give save() a path.')
