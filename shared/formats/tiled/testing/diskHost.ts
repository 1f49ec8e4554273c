import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { withMapImages } from '../../assets/withMapImages'
import { readLevel } from '../../readLevel'
import { memoryHost, writeAs } from '../../testing/memoryHost'

export const diskHost = withMapImages(
  memoryHost(new Proxy({}, { has: (_, path) => existsSync(path), get: (_, path) => readFileSync(path) })),
)

export const openFile = (path) => readLevel({ path, bytes: readFileSync(path) }, diskHost)

/** Writes the level and its companions to disk. */
export async function saveFile(level, format, path, options = {}) {
  const written = await writeAs(level, format, { path, ...options }, diskHost)
  mkdirSync(dirname(path), { recursive: true })
  for (const file of [{ path, bytes: written.bytes }, ...written.companions])
    writeFileSync(file.path, file.bytes)
  return written
}
