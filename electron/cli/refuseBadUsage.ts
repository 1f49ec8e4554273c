import { parseArgs } from 'node:util'
import type { ArgsDef, CommandDef } from 'citty'
import { InputError } from '../../shared/InputError'

/** citty lets unknown flags, missing values and extra arguments pass, and a typing slip must not. */
export function refuseBadUsage(command: CommandDef, rawArgs: string[], name: string): void {
  const refuse = (problem: string): never => {
    throw new InputError(`${name}: ${problem}\nSee ${name} --help.`)
  }
  const defined = Object.entries((command.args ?? {}) as ArgsDef)
  const flags = new Map(defined.filter(([, { type }]) => type !== 'positional'))
  const options = Object.fromEntries(
    Array.from(flags, ([flag, { type }]) => [flag, { type: type === 'boolean' ? type : 'string' } as const]),
  )
  const { tokens, positionals } = parseArgs({ args: rawArgs, options, strict: false, tokens: true })

  const given = new Set<string>()
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    const { rawName, value, inlineValue } = token
    const negated = flags.get(token.name.replace(/^no-/, ''))
    const flag = flags.get(token.name) ?? (negated?.type === 'boolean' ? negated : undefined)
    if (!flag) refuse(`there is no option ${rawName}`)
    else if (flag.type === 'boolean') {
      if (value !== undefined) refuse(`${rawName} takes no value`)
    } else if (!value || (!inlineValue && value.startsWith('--'))) refuse(`${rawName} needs a value`)
    else if (flag.type === 'enum' && !flag.options?.includes(value)) {
      refuse(`${rawName} can't be "${value}": choose from ${flag.options?.join(', ')}`)
    } else if (given.has(token.name)) refuse(`${rawName} can be given only once`)
    given.add(token.name)
  }

  if (positionals.includes('-')) refuse('"-" doesn\'t stand for standard input or output; name a file')
  const places = defined.filter(([, { type }]) => type === 'positional')
  const missing = places.slice(positionals.length).filter(([, { required }]) => required !== false)
  if (missing.length > 0) refuse(`missing ${missing.map(([place]) => place.toUpperCase()).join(' and ')}`)
  if (positionals.length > places.length) {
    refuse(`too many arguments: "${positionals[places.length]}" follows "${positionals[places.length - 1]}"`)
  }
}
