import { spawnSync } from 'node:child_process'

/** Tells whether the command succeeded. */
export const attempt = (command, args, options) =>
  spawnSync(command, args, { stdio: 'inherit', ...options }).status === 0

/** Ends this script if the command fails: it has already said why. */
export function run(command, args, options) {
  if (!attempt(command, args, options)) process.exit(1)
}

/** The npm that started this script, by its own file, since Windows has no `npm` to run without a shell. */
export const npmCommand = (...args) => [process.execPath, [process.env.npm_execpath, ...args]]

export const npm = (...args) => run(...npmCommand(...args))
