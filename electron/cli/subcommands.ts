import type { CommandDef } from 'citty'

export interface CommandModule {
  readonly default: CommandDef
  /** Whole command lines, for `--help`. */
  readonly examples?: readonly string[]
}

/** Each is loaded only when it is run, which keeps the start quick. */
export const SUBCOMMANDS = new Map<string, () => Promise<CommandModule>>([
  ['export', () => import('./export')],
  ['check', () => import('./check')],
  ['merge', () => import('./merge')],
  ['sample', () => import('./sample')],
])
