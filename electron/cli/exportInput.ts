import { referencedFiles } from '../../shared/formats/assets/referencedFiles'
import { isProject } from '../../shared/formats/detectFormat'
import { isTiledFormat } from '../../shared/formats/formats'
import { isProjectFormat } from '../../shared/formats/projectFormats'
import { nodeHost, pictureHost } from './nodeHost'
import { openInput, readInput } from './openInput'
import { withProgress } from './terminal'
import { writeExport, type ExportRequest } from './writeExport'

/** Exports a level or a project. `needs` gains the files that it is made from, as far as it gets. */
export function exportInput(request: ExportRequest, needs = new Set<string>()): Promise<void> {
  return withProgress(async (report) => {
    let [stage, percent, written] = ['Reading', '', 0]
    const show = (): void =>
      report(`${stage}…${percent}${written ? ` ${(written / 1e6).toFixed(1)} MB` : ''}`)
    const startWriting = (): void => {
      ;[stage, percent] = ['Writing', '']
    }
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
    const { format } = request
    const exporting = {
      host: { ...(format === 'png' || format === 'gif' ? pictureHost : nodeHost), progress },
      needs,
      startWriting,
      counted,
    }
    const source = await readInput(request.input)
    if (isProject(source)) return (await import('./exportProject')).exportProject(source, request, exporting)
    const opened = await openInput(source, request, exporting.host)
    for (const file of referencedFiles(opened.level)) needs.add(file)
    if (isProjectFormat(format)) {
      await (await import('./exportProject')).exportAsProject(opened.level, request, exporting)
      return
    }
    // A Tiled map's tilesets have only just come from their files, unless they were put back on their art.
    await writeExport(
      opened.level,
      { ...request, format },
      exporting,
      isTiledFormat(opened.format) && !request.keepArt,
    )
  })
}
