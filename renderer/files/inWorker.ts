import { proxy, transfer, wrap, type Remote } from 'comlink'
import type { Source, Written } from '../../shared/formats/format'
import type { OpenedLevel } from '../../shared/formats/readLevel'
import type { WriteRequest } from '../../shared/formats/writeLevel'
import type { Level } from '../../shared/level/level'
import type { TaskControl } from '../widgets/runTask'
import type { FileWorker } from './fileWorker'
import { assetFiles } from './formatHost'
import { assembleLevel, chunkBatches, outlineOf } from './levelInPieces'

export interface WrittenBytes extends Omit<Written, 'content'> {
  readonly bytes: Uint8Array
}

/** A worker a job: ending it is how Cancel stops a loop, and it gives back a huge level's memory at once. */
async function inWorker<T>(
  { signal, progress }: TaskControl,
  job: (remote: Remote<FileWorker>) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted()
  const worker = new Worker(new URL('./fileWorker.ts', import.meta.url), { type: 'module' })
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
      remote.connect(proxy(assetFiles), proxy(progress)).then(() => job(remote)),
    ])
  } finally {
    worker.terminate()
  }
}

async function send(remote: Remote<FileWorker>, level: Level): Promise<void> {
  await remote.startLevel(outlineOf(level))
  for (const batch of chunkBatches(level)) await remote.addBatch(transfer(batch, [batch.cells.buffer]))
}

/** Takes over the source's bytes. */
export function readInWorker(source: Source, control: TaskControl): Promise<OpenedLevel> {
  return inWorker(control, async (remote) => {
    const { outline, ...opened } = await remote.read(transfer(source, [source.bytes.buffer as ArrayBuffer]))
    const assembly = assembleLevel(outline)
    // The worker packs the next batch while this one is taken in.
    let coming = remote.takeBatch()
    for (let batch = await coming; batch; batch = await coming) {
      coming = remote.takeBatch()
      assembly.add(batch)
    }
    return { ...opened, level: assembly.level }
  })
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
