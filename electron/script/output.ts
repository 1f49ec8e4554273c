/** A script's checks, pictures and copies, which are those of the command line. */
import type { FormatId } from '../../shared/formats/format'
import { formatById } from '../../shared/formats/formats'
import { levelToExport } from '../../shared/formats/levelToExport'
import { isDerivedForGames, writeProject, type GameToWrite } from '../../shared/formats/project/writeProject'
import { isProjectFormat } from '../../shared/formats/projectFormats'
import { writeLevel } from '../../shared/formats/writeLevel'
import { InputError } from '../../shared/InputError'
import { collectBytes } from '../../shared/joinBytes'
import type { Level } from '../../shared/level/level'
import { createCheck } from '../../shared/play/check/checkLevel'
import { asGame } from '../../shared/play/session/gameLevels'
import type { WholeProject } from '../../shared/project/project'
import { exportAsProject, writeWhole } from '../cli/exportProject'
import { judge, sentenceFor, type Finding } from '../cli/judge'
import { nodeHost, pictureHost } from '../cli/nodeHost'
import { projectHost } from '../cli/openGame'
import { FORMAT_IDS, outputFormat } from '../cli/outputFormat'
import { writeExport, type Exporting, type ExportRequest } from '../cli/writeExport'
import { absolutePath } from '../files/absolutePath'
import type * as Api from './api'
import type { Holder } from './holder'
import { named } from './lookUp'

export async function reportOn(subject: Level | WholeProject): Promise<Api.Report> {
  const game = asGame(subject)
  const { problems, warnings, coins, reachableCoins } = await judge({ game, check: createCheck(game) }, false)
  const told = (finding: Finding): Api.Problem => ({ ...finding, message: sentenceFor(finding) })
  return {
    ok: problems.length === 0,
    problems: problems.map(told),
    warnings: warnings.map(told),
    coins,
    reachableCoins,
  }
}

/** As if it were written in the current folder. */
const nominalPath = (format: FormatId): string => absolutePath(`script.${formatById(format).extensions[0]}`)

export async function bytesOfLevel(
  given: Level,
  format: FormatId,
  options: Api.PictureOptions = {},
): Promise<Uint8Array> {
  const { level } = await levelToExport(given, format, nodeHost)
  return collectBytes(
    (await writeLevel(level, { ...options, format, path: nominalPath(format) }, pictureHost)).content,
  )
}

export async function pictureOfGame(game: GameToWrite, options: Api.PictureOptions): Promise<Uint8Array> {
  const request = { ...options, format: 'png', path: nominalPath('png') } as const
  return collectBytes((await writeProject(game, request, projectHost(pictureHost))).content)
}

async function requestFor(
  from: string | undefined,
  to: string,
  options: Api.SaveOptions,
): Promise<ExportRequest> {
  const path = absolutePath(to)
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
  const request = await requestFor(holder.path, to, options)
  const { format } = request
  if (request.path === holder.path && options.format === undefined) return holder.saveInPlace()
  if (isProjectFormat(format)) return { losses: await exportAsProject(holder.level, request, quietly()) }
  const level = isDerivedForGames(format, request) ? await holder.forGames() : holder.level
  return { losses: await writeExport(level, { ...request, format }, quietly()) }
}

/** `files` are those that the project was read from, which a copy may not replace. */
export async function saveGameCopy(
  game: GameToWrite,
  files: Iterable<string>,
  to: string,
  options: Api.SaveOptions,
): Promise<Api.Saved> {
  return {
    losses: await writeWhole(game, await requestFor(game.origin?.source.path, to, options), quietly(files)),
  }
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
