import { fstatSync, writeFileSync } from 'node:fs'
import { isatty } from 'node:tty'
import { explaining } from '../files/fileErrors'

const STDOUT = 1
const QUIET_START_MS = 400
const REDRAW_MS = 100
const CLEAR_LINE = '\r\x1b[K'

let progressShown = false

function clearProgress(): void {
  if (progressShown) process.stderr.write(CLEAR_LINE)
  progressShown = false
}

/** A line on stdout. `console.log` would hide a full disk; a pipe whose reader has had enough is no failure. */
export async function printOutput(line: string): Promise<void> {
  const output = fstatSync(STDOUT)
  if (output.isFIFO() || output.isSocket() || isatty(STDOUT)) return console.log(line)
  await explaining('write', 'standard output', async () => writeFileSync(STDOUT, `${line}\n`))
}

/** A line on stderr. Names from a file can't move the cursor or recolour the terminal. */
export function printNote(line: string): void {
  clearProgress()
  console.error(line.replaceAll(/\p{Cc}/gu, ' '))
}

/** Shows what `work` last reported on one line of a terminal, once it proves slow. A pipe gets nothing. */
export async function withProgress<T>(work: (report: (status: string) => void) => Promise<T>): Promise<T> {
  let nextDraw = Date.now() + QUIET_START_MS
  try {
    return await work((status) => {
      if (!process.stderr.isTTY || Date.now() < nextDraw) return
      nextDraw = Date.now() + REDRAW_MS
      process.stderr.write(CLEAR_LINE + status)
      progressShown = true
    })
  } finally {
    clearProgress()
  }
}
