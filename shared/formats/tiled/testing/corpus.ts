import { execFile } from 'node:child_process'
import { readFileSync, realpathSync } from 'node:fs'
import { promisify } from 'node:util'

const FOLDER = realpathSync('../shared/corpus')

export const CORPUS_MAPS = readFileSync(`${FOLDER}/index.tsv`, 'utf8')
  .split('\n')
  .map((line) => line.split('\t'))
  .filter(([, format]) => format === 'tmx' || format === 'tmj')
  .map(([name, format, , , , , caveat]) => ({ name, path: `${FOLDER}/${name}`, format, caveat }))

/** Runs `tiled` or `tmxrasterizer`, with its settings kept in `scratch`. */
export function runTiled(program, args, scratch) {
  const env = {
    ...process.env,
    QT_QPA_PLATFORM: 'offscreen',
    XDG_CONFIG_HOME: scratch,
    XDG_RUNTIME_DIR: scratch,
  }
  return promisify(execFile)(program, args, { env })
}
