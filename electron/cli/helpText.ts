import { stripVTControlCharacters } from 'node:util'
import { renderUsage, type CommandMeta } from 'citty'
import { version } from '../../package.json'
import { SUBCOMMANDS, type CommandModule } from './subcommands'

const EXIT_CODES = '0 is success, 1 is findings or conflicts, 2 is bad input or usage.'

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [[title, '', ...lines.map((line) => `  ${line}`)].join('\n')] : []
}

/** The top level's help also lists the subcommands, with the first example of each. */
export async function helpText(command: CommandModule, isTopLevel: boolean): Promise<string> {
  const subcommands = isTopLevel ? await Promise.all(Array.from(SUBCOMMANDS.values(), (load) => load())) : []
  const usage = await renderUsage(command.default, { meta: { name: isTopLevel ? '' : 'belfry', version } })
  const summaries = subcommands.map(({ default: { meta } }) => {
    const { name = '', description } = meta as CommandMeta
    return `${name.padEnd(8)}${description}`
  })
  return [
    stripVTControlCharacters(usage).replaceAll(/ +$/gm, '').trimEnd(),
    ...section('COMMANDS (each has its own --help)', summaries),
    ...section('EXAMPLES', [
      ...(command.examples ?? []),
      ...subcommands.flatMap(({ examples = [] }) => examples.slice(0, 1)),
    ]),
    ...section('EXIT CODES', [EXIT_CODES]),
  ].join('\n\n')
}
