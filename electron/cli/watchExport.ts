import { basename } from 'pathe'
import { InputError } from '../../shared/InputError'
import { inTurn } from '../files/inTurn'
import { watchFiles } from '../files/watchFiles'
import { exportInput } from './exportInput'
import { printNote, printOutput } from './terminal'
import type { ExportRequest } from './writeExport'

/** Exports now, and again whenever the project, a level or its art changes. A bad save is reported and waited out. */
export async function watchExport(request: ExportRequest): Promise<void> {
  const { input, path } = request
  if (input === path) throw InputError.inFile(path, "--watch can't write over the file that it watches")
  let isRepeat = false
  let watched = new Set<string>()
  const exportAgain = async (): Promise<void> => {
    const needs = new Set([input])
    try {
      await exportInput({ ...request, isRepeat, isWatched: true }, needs)
      watched = needs
      watcher.watch([...watched])
      isRepeat = true
      await printOutput(`Wrote ${basename(path)}`)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      // The file at fault may be one that no export has got as far as.
      watched = new Set([...watched, ...needs])
      watcher.watch([...watched].filter((file) => file !== path))
      printNote(error.message)
    }
  }
  const watcher = watchFiles(() => void inTurn('export', exportAgain))
  watcher.watch([input])
  await inTurn('export', exportAgain)
  await printOutput(`Watching ${basename(input)}; press Ctrl+C to stop`)
}
