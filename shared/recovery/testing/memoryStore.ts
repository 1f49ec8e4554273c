import { finishJob } from '../../job'
import { replayLog } from '../replayLog'

export const runAtOnce = async (job) => finishJob(job)

/** A `LogStore` in memory. Set `failure` to make every write fail. */
export function memoryStore(logs = new Map()) {
  const count = (bytes) => {
    if (store.failure) throw store.failure
    store.bytesWritten += bytes.length
    return bytes.slice()
  }
  const store = {
    logs,
    failure: null,
    bytesWritten: 0,
    snapshot: async (log, label, bytes) =>
      void logs.set(log, { ...label, snapshot: count(bytes), records: [] }),
    append: async (log, bytes) => logs.get(log)?.records.push(count(bytes)) !== undefined,
    discard: async (log) => void logs.delete(log),
    /** What the next start would restore, if the user's file then held `onDisk`. */
    replay: (onDisk = null) =>
      replayLog(logs.get('tab'), {
        readLog: async (log) => logs.get(log) ?? null,
        readFile: async () => onDisk,
        pause: async () => {},
      }),
  }
  return store
}
