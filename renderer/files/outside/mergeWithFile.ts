import type { Level } from '../../../shared/level/level'
import type { Sides } from '../../../shared/merge/conflict'
import type { Merged } from '../../../shared/merge/mergeLevels'
import type { LevelFile } from '../../editor/documents/levelDocument'
import type { TaskControl } from '../../widgets/runTask'
import { readInWorker, writeInWorker } from '../worker/inWorker'

/** Merges a tab's level, and the one that it last saved, with what has been read from its file. */
export async function mergeWithFile(
  { base, ours, theirs }: Sides<Level>,
  { path, format }: LevelFile,
  control: TaskControl,
): Promise<Merged> {
  const { mergeLevels } = await import('../../../shared/merge/mergeLevels')
  if (format !== 'txt' && format !== 'tower') return mergeLevels(base, ours, theirs, { keepTheirIds: true })

  // A character a cell leaves things out, such as the floor under a wall, and their side hasn't removed those.
  // So the merge is between the three as files, and then what ours had besides is put back.
  async function asWritten(level: Level): Promise<Level> {
    const { bytes } = await writeInWorker(level, { path, format }, control)
    return (await readInWorker({ path, bytes }, control)).level
  }
  const [baseFile, ourFile] = await Promise.all([asWritten(base), asWritten(ours)])
  const { level, conflicts } = mergeLevels(baseFile, ourFile, theirs, { wholeCells: true })
  return { level: mergeLevels(ourFile, level, ours, { wholeCells: true }).level, conflicts }
}
