/// <reference types="vite/client" />
import type { CommandDef } from 'citty'
import { basename } from 'node:path'

export interface CommandModule {
  readonly default: CommandDef
  /** Whole command lines, for `--help`. */
  readonly examples?: readonly string[]
}

/** Each is loaded only when it is run, which keeps the start quick. */
export const SUBCOMMANDS = new Map(
  Object.entries(import.meta.glob<CommandModule>('./{export,check,merge}.ts')).map(([file, load]) => [
    basename(file, '.ts'),
    load,
  ]),
)
