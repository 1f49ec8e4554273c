import { readdir, rm } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { errorCode } from './fileErrors'
import { stampOf } from './stamp'

/** Says which file it is for and which process wrote it, and stays short however long that file's name is. */
const TEMPORARY_NAME = /^\.belfry-(\w{8})-(\d+)-\d+-\d+\.tmp$/

let count = 0

const markOf = (target: string): string => stampOf(basename(target)).slice(0, 8)

export function temporaryFileFor(target: string): string {
  return join(dirname(target), `.belfry-${markOf(target)}-${process.pid}-${Date.now()}-${count++}.tmp`)
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return errorCode(error) === 'EPERM'
  }
}

/** Removes what killed processes left half written: all of it, or only what was meant for `target`. */
export async function removeLeftovers(folder: string, target?: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const [, mark, pid] = TEMPORARY_NAME.exec(name) ?? []
    if (!mark || (target && mark !== markOf(target)) || isRunning(Number(pid))) continue
    await rm(join(folder, name)).catch(() => {})
  }
}
