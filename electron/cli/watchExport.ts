import { basename } from 'pathe'
import { InputError } from '../../shared/InputError'
import { inTurn } from '../files/inTurn'
import { watchFiles } from '../files/watchFiles'
import { exportLevel, type ExportRequest } from './exportLevel'
import { printNote, printOutput } from './terminal'

/** Exports now, and again whenever the level or its art changes. A bad save is reported and waited out. */
export async function watchExport(request: ExportRequest): Promise<void> {
  const { input, path } = request
  if (input === path) throw InputError.inFile(path, "--watch can't write over the file that it watches")
  let isRepeat = false
  const exportAgain = async (): Promise<void> => {
    try {
      watcher.watch([input, ...(await exportLevel({ ...request, isRepeat }))])
      isRepeat = true
      await printOutput(`Wrote ${basename(path)}`)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      printNote(error.message)
    }
  }
  const watcher = watchFiles(() => void inTurn('export', exportAgain))
  watcher.watch([input])
  await inTurn('export', exportAgain)
  await printOutput(`Watching ${basename(input)}; press Ctrl+C to stop`)
}
