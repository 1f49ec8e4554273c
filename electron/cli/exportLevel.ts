import { basename } from 'pathe'
import { referencedFiles } from '../../shared/formats/assets/referencedFiles'
import type { FormatHost } from '../../shared/formats/format'
import { formatById, isTiledFormat, takesOption } from '../../shared/formats/formats'
import { levelToExport } from '../../shared/formats/levelToExport'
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
import { nodeHost, pictureHost } from './nodeHost'
import { openInput, type InputOptions } from './openInput'
import { printNote, withProgress } from './terminal'

export interface ExportRequest extends WriteRequest, InputOptions {
  readonly input: string
  /** It replaces the last export of this run, which needn't be kept. */
  readonly isRepeat?: boolean
  readonly allowOutside?: boolean
}

export function printLosses({ path, format }: WriteRequest, losses: readonly string[]): void {
  if (losses.length === 0) return
  printNote(`${basename(path)} (${formatById(format).title}) leaves out:`)
  for (const loss of losses) printNote(`  - ${loss}`)
}

function warnOfTurn(level: Level, { format, view: id = ownViewOf(level), turn }: ExportRequest): void {
  if (turn === undefined || !takesOption(format, 'turn')) return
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
async function refuseOutsideArt({ input, path }: ExportRequest, art: readonly string[]): Promise<void> {
  const outside = await outsideArt(art, input, [absolutePath('.')])
  if (outside.length === 0) return
  const lines = [
    `${basename(path)} would hold art from outside the current folder, the level's folder and its git repository:`,
    ...outside.map((file) => `  - ${file}`),
    'Move the art beside the level, or give --allow-outside to publish it.',
  ]
  throw InputError.inFile(input, lines.join('\n'))
}

/** A level that an export replaces can be had back in the editor. */
async function keepVersion(path: string): Promise<void> {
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

/** Gives the files that the level refers to. */
export function exportLevel(request: ExportRequest): Promise<string[]> {
  return withProgress(async (report) => {
    let [stage, percent, written] = ['Reading', '', 0]
    const show = (): void =>
      report(`${stage}…${percent}${written ? ` ${(written / 1e6).toFixed(1)} MB` : ''}`)
    const progress = (fraction: number): void => {
      percent = ` ${Math.floor(fraction * 100)}%`
      show()
    }
    async function* counted(content: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
      for await (const piece of content) {
        written += piece.length
        show()
        yield piece
      }
    }
    const host: FormatHost = { ...(request.format === 'png' ? pictureHost : nodeHost), progress }
    const opened = await openInput(request.input, request, host)
    // A Tiled map's tilesets have only just come from their files, unless they were put back on their art.
    const { level, notes } =
      isTiledFormat(opened.format) && !request.keepArt
        ? { ...opened, notes: [] }
        : await levelToExport(opened.level, request.format, host)
    ;[stage, percent] = ['Writing', '']
    const { content, companions, losses, publishedArt } = await writeLevel(level, request, host)
    if (publishedArt && !request.allowOutside) await refuseOutsideArt(request, publishedArt)
    const keepReplaced = formatById(request.format).loadReader && !request.isRepeat ? keepVersion : undefined
    await saveFile({
      path: request.path,
      content: counted(content),
      companions,
      expected: 'any',
      keepReplaced,
    })
    for (const note of notes) printNote(`${basename(request.path)}: ${note}`)
    printLosses(request, losses)
    warnOfTurn(level, request)
    return referencedFiles(opened.level)
  })
}
