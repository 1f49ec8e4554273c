import { basename } from 'pathe'
import type { FormatHost } from '../../shared/formats/format'
import { formatById } from '../../shared/formats/formats'
import { referencedFiles } from '../../shared/formats/referencedFiles'
import { writeLevel, type WriteRequest } from '../../shared/formats/writeLevel'
import { InputError } from '../../shared/InputError'
import { absolutePath } from '../files/absolutePath'
import { outsideArt } from '../files/outsideArt'
import { saveFile } from '../files/saveFile'
import { nodeHost, pictureHost } from './nodeHost'
import { openInput } from './openInput'
import { printNote, withProgress } from './terminal'

export interface ExportRequest extends WriteRequest {
  readonly input: string
  readonly walls?: string
  readonly allowOutside?: boolean
}

export function printLosses({ path, format }: WriteRequest, losses: readonly string[]): void {
  if (losses.length === 0) return
  printNote(`${basename(path)} (${formatById(format).title}) leaves out:`)
  for (const loss of losses) printNote(`  - ${loss}`)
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
    const { level } = await openInput(request.input, request.walls, host)
    ;[stage, percent] = ['Writing', '']
    const { content, companions, losses, publishedArt } = await writeLevel(level, request, host)
    if (publishedArt && !request.allowOutside) await refuseOutsideArt(request, publishedArt)
    const art = companions.filter(({ kind }) => kind === 'art')
    await saveFile({ path: request.path, content: counted(content), companions: art, expected: 'any' })
    const unwritten = companions.filter(({ kind }) => kind === 'tileset')
    printLosses(request, [
      ...losses,
      ...unwritten.map(({ path }) => `the level's changes to the shared tileset ${path}`),
    ])
    return referencedFiles(level)
  })
}
