import { expose, transfer } from 'comlink'
import type { FormatHost, Source } from '../../../shared/formats/format'
import { readLevel } from '../../../shared/formats/readLevel'
import { writeLevel, type WriteRequest } from '../../../shared/formats/writeLevel'
import { collectBytes } from '../../../shared/joinBytes'
import { createWebHost, type AssetFiles } from './createWebHost'
import {
  assembleLevel,
  outlineOf,
  surrenderedChunks,
  type ChunkBatch,
  type LevelAssembly,
  type Outline,
} from './gridTransfer'

let host: FormatHost
let incoming: LevelAssembly

const fileWorker = {
  connect(files: AssetFiles, progress: (fraction: number) => void) {
    host = { ...createWebHost(files), progress: (fraction) => progress(fraction) }
  },
  async read(source: Source) {
    const { level, ...rest } = await readLevel(source, host)
    const chunks = surrenderedChunks(level)
    return transfer({ ...rest, outline: outlineOf(level), chunks }, chunks.buffers)
  },
  startLevel(outline: Outline) {
    incoming = assembleLevel(outline)
  },
  addBatch(batch: ChunkBatch) {
    incoming.add(batch)
  },
  async losses(request: WriteRequest) {
    return (await writeLevel(incoming.level, request, host)).losses
  },
  async write(request: WriteRequest) {
    const { content, ...rest } = await writeLevel(incoming.level, request, host)
    const bytes = await collectBytes(content)
    return transfer({ bytes, ...rest }, [bytes.buffer])
  },
}

export type FileWorker = typeof fileWorker

expose(fileWorker)
