import { proxy, transfer, wrap, type Remote } from 'comlink'
import type { Source, Written } from '../../../shared/formats/format'
import type { OpenedLevel } from '../../../shared/formats/readLevel'
import type { WriteRequest } from '../../../shared/formats/writeLevel'
import type { Level } from '../../../shared/level/level'
import { blameServer } from '../../bridge/bridge'
import type { TaskControl } from '../../widgets/runTask'
import type { FileWorker } from './fileWorker'
import { assetFiles } from './formatHost'
import { assembleLevel, copiedChunks, outlineOf } from './gridTransfer'

export interface WrittenBytes extends Omit<Written, 'content'> {
  readonly bytes: Uint8Array
}

let prepared: Worker | null = null

function startWorker(): Worker {
  return new Worker(new URL('./fileWorker.ts', import.meta.url), { type: 'module' })
}

/** Starts the next job's worker now, so that its code loads while the file is chosen or fetched. */
export function prepareWorker(): void {
  if (prepared) return
  prepared = startWorker()
  prepared.addEventListener('error', ({ target }) => {
    if (target === prepared) prepared = null
  })
}

/** A worker a job: ending it is how Cancel stops a loop, and it gives back a huge level's memory at once. */
async function inWorker<T>(
  { signal, progress }: TaskControl,
  job: (remote: Remote<FileWorker>) => Promise<T>,
  files = assetFiles,
): Promise<T> {
  signal.throwIfAborted()
  const worker = prepared ?? startWorker()
  prepared = null
  const stopped = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason))
    worker.addEventListener('error', () =>
      reject(new Error("the part of Belfry that handles files couldn't run")),
    )
  })
  const remote = wrap<FileWorker>(worker)
  try {
    return await Promise.race([
      stopped,
      remote.connect(proxy(files), proxy(progress)).then(() => job(remote)),
    ])
  } catch (error) {
    if (signal.aborted || (error as Error).name === 'InputError') throw error
    return await blameServer(error)
  } finally {
    worker.terminate()
  }
}

async function send(remote: Remote<FileWorker>, level: Level): Promise<void> {
  await remote.startLevel(outlineOf(level))
  for (const batch of copiedChunks(level)) await remote.addBatch(transfer(batch, batch.buffers))
}

/** Takes over the source's bytes. */
export function readInWorker(source: Source, control: TaskControl, files = assetFiles): Promise<OpenedLevel> {
  return inWorker(
    control,
    async (remote) => {
      const { outline, chunks, ...opened } = await remote.read(
        transfer(source, [source.bytes.buffer as ArrayBuffer]),
      )
      const assembly = assembleLevel(outline)
      assembly.add(chunks)
      return { ...opened, level: assembly.level }
    },
    files,
  )
}

export function writeInWorker(
  level: Level,
  request: WriteRequest,
  control: TaskControl,
): Promise<WrittenBytes> {
  return inWorker(control, async (remote) => {
    await send(remote, level)
    return remote.write(request)
  })
}

export function lossesInWorker(
  level: Level,
  request: WriteRequest,
  signal: AbortSignal,
): Promise<readonly string[]> {
  return inWorker({ signal, progress: () => {} }, async (remote) => {
    await send(remote, level)
    return remote.losses(request)
  })
}
