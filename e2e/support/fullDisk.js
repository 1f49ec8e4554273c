// Loaded into a server under test: every write to an open file stops halfway, as on a full disk.
import { open } from 'node:fs/promises'

const sample = await open(new URL(import.meta.url))
Object.getPrototypeOf(sample).writeFile = async function (bytes) {
  await this.write(bytes.subarray(0, bytes.length >> 1))
  throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC', syscall: 'write' })
}
await sample.close()
