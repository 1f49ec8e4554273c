import { basename, dirname, parse, relative } from 'pathe'
import { levelInProject } from '../../shared/edit/seams/levelInProject'
import type { FormatId, Source } from '../../shared/formats/format'
import { formatById } from '../../shared/formats/formats'
import { countOf } from '../../shared/formats/phrases'
import { levelFolderOf } from '../../shared/formats/project/levelFiles'
import { projectOfOne } from '../../shared/formats/project/projectOfOne'
import {
  isDerivedForGames,
  listingFormatOf,
  writeProject,
  type GameToWrite,
} from '../../shared/formats/project/writeProject'
import { isProjectFormat } from '../../shared/formats/projectFormats'
import { InputError } from '../../shared/InputError'
import type { Level } from '../../shared/level/level'
import { brokenLinks } from '../../shared/project/brokenLinks'
import { isInside } from '../files/absolutePath'
import { saveFile } from '../files/saveFile'
import { openGame, projectHost } from './openGame'
import { printNote } from './terminal'
import {
  keepVersion,
  printLosses,
  refuseOutsideArt,
  writeExport,
  type Exporting,
  type ExportRequest,
} from './writeExport'

const madeFrom = (path: string): InputError =>
  InputError.inFile(path, 'the project is made from this file, so choose another name')

/** Gives the losses. */
export async function writeWhole(
  game: GameToWrite,
  request: ExportRequest,
  { host, startWriting, counted, needs }: Exporting,
): Promise<readonly string[]> {
  startWriting()
  const { path, content, companions, copies, losses, ...files } = await writeProject(
    game,
    request,
    projectHost(host),
  )
  for (const { from } of copies ?? []) needs.add(from)
  if (!request.allowOutside) await refuseOutsideArt(request, files)
  const isOwnCopy = path === request.input
  const needed = [path, ...files.parts.map((part) => part.path)].find(
    (file) => needs.has(file) && (request.isWatched || file === path),
  )
  if (needed && !isOwnCopy) throw madeFrom(needed)
  const isOpenable = isProjectFormat(request.format) || formatById(request.format).loadReader
  const keepReplaced = isOpenable && !request.isRepeat ? keepVersion : undefined
  const parts = files.parts.map((part) => ({ ...part, expected: 'any' }))
  const saved = { content: counted(content), companions, copies, parts, makeFolder: request.bundle }
  await saveFile({ ...saved, path, expected: 'any', keepReplaced })
  const folder = levelFolderOf(path)
  const levels = parts.filter((part) => isInside(folder, part.path)).length
  if (path !== request.path)
    printNote(
      `${basename(path)} lists ${countOf(levels, 'level')} in ${relative(dirname(path), folder)}/; --level gives one as ${basename(request.path)}.`,
    )
  printLosses({ path, format: listingFormatOf(request.format)?.id ?? request.format }, losses)
  return losses
}

/** A lone level, in a format that holds a project. */
export function exportAsProject(
  level: Level,
  request: ExportRequest,
  exporting: Exporting,
): Promise<readonly string[]> {
  return writeWhole(projectOfOne(level, parse(request.input).name, request.input), request, exporting)
}

/** A project of one level is that level, in a format that has no list of levels of its own. */
const takesOneLevel = (format: ExportRequest['format']): format is FormatId =>
  !isProjectFormat(format) && !formatById(format).loadWorldWriter

export async function exportProject(
  source: Source,
  request: ExportRequest,
  exporting: Exporting,
): Promise<void> {
  const game = await openGame(source, request, exporting.host, exporting.needs)
  const { levels } = game.project
  const { format } = request
  const one = game.chosen ?? (levels.length === 1 && takesOneLevel(format) ? levels[0] : undefined)
  const isInUse = request.path === request.input || levels.some(({ file }) => file === request.path)
  // A level may be written over its own file, as a lone one may.
  if (one && isInUse && (request.path !== one.file || request.isWatched)) throw madeFrom(request.path)
  if (!one) await writeWhole(game, request, exporting)
  else if (isProjectFormat(format)) {
    const alone = { project: { ...game.project, levels: [one] }, readLevel: game.readLevel }
    await writeWhole(alone, request, exporting)
  } else {
    const level = await (isDerivedForGames(format, request)
      ? levelInProject(game, one.id)
      : game.readLevel(one.id))
    await writeExport(level, { ...request, format, levelFile: one.file }, exporting)
  }
  for (const link of await brokenLinks(game, one ? [one.id] : levels.map(({ id }) => id)))
    printNote(`Warning: ${link}.`)
}
