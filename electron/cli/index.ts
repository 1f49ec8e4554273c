#!/usr/bin/env node
import { existsSync } from 'node:fs'
import { runCommand } from 'citty'
import { version } from '../../package.json'
import { InputError } from '../../shared/InputError'
import { refuseBadUsage } from './refuseBadUsage'
import { SUBCOMMANDS } from './subcommands'
import { printNote, printOutput } from './terminal'

async function run(argv: string[]): Promise<void> {
  const loadSubcommand = SUBCOMMANDS.get(argv[0] ?? '')
  const rawArgs = loadSubcommand ? argv.slice(1) : argv
  const flags = rawArgs.includes('--') ? rawArgs.slice(0, rawArgs.indexOf('--')) : rawArgs
  if (flags.includes('--version') || flags.includes('-v')) return printOutput(version)

  const loaded = await (loadSubcommand?.() ?? import('./editor'))
  if (flags.includes('--help') || flags.includes('-h')) {
    const { helpText } = await import('./helpText')
    return printOutput(await helpText(loaded, !loadSubcommand))
  }
  if (!loadSubcommand && /^[a-z]+$/i.test(argv[0] ?? '') && !existsSync(argv[0]!)) {
    const names = [...SUBCOMMANDS.keys()].join(', ')
    throw new InputError(`belfry: "${argv[0]}" is no file and no command; the commands are ${names}`)
  }
  refuseBadUsage(loaded.default, rawArgs, loadSubcommand ? `belfry ${argv[0]}` : 'belfry')
  await runCommand(loaded.default, { rawArgs })
}

run(process.argv.slice(2)).catch((error: unknown) => {
  if (error instanceof InputError) error.message.split('\n').forEach(printNote)
  else if (process.env.BELFRY_DEBUG) console.error(error)
  else console.error(`Belfry failed unexpectedly: ${String(error)}\nSet BELFRY_DEBUG=1 to see where.`)
  // A server or a watcher would keep the process alive. The empty write waits for the message to leave.
  process.stderr.write('', () => process.exit(2))
})
