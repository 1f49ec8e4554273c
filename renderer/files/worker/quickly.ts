/** A worker takes longer to start than a small level does to read or write, which tells when there are hundreds. */
import type { Source } from '../../../shared/formats/format'
import { readLevel, type OpenedLevel } from '../../../shared/formats/readLevel'
import { writeLevel, type WriteRequest } from '../../../shared/formats/writeLevel'
import { collectBytes } from '../../../shared/joinBytes'
import type { Level } from '../../../shared/level/level'
import type { TaskControl } from '../../widgets/runTask'
import { formatHost } from './formatHost'
import { readInWorker, writeInWorker, type WrittenBytes } from './inWorker'

const SMALL_BYTES = 300_000
const SMALL_CELLS = 256 * 256

export const UNWATCHED: TaskControl = { signal: new AbortController().signal, progress() {} }

export function readQuickly(source: Source): Promise<OpenedLevel> {
  return source.bytes.length > SMALL_BYTES ? readInWorker(source, UNWATCHED) : readLevel(source, formatHost)
}

export async function writeQuickly(
  level: Level,
  request: WriteRequest,
  control: TaskControl,
): Promise<WrittenBytes> {
  if (level.width * level.height > SMALL_CELLS) return writeInWorker(level, request, control)
  const { content, ...written } = await writeLevel(level, request, formatHost)
  return { ...written, bytes: await collectBytes(content) }
}
