import { clashesOf, keptApart, templateWith, type Clash } from '../../shared/edit/project/admitLevel'
import type { Sharing } from '../../shared/edit/project/followProject'
import type { Level } from '../../shared/level/level'
import { ask } from '../widgets/ask'

export interface Newcomer {
  readonly name: string
  readonly level: Level
}

const NAMED_CLASHES = 12

function inWords({ kind, name }: Clash, level: string): string {
  return kind === 'hero'
    ? `The hero of ${level}, which takes the project’s either way`
    : `The ${kind} “${name}” of ${level}`
}

function admitted(template: Level, newcomers: readonly Newcomer[], sharing: Sharing, keepsBoth: boolean) {
  const clashes: string[] = []
  const levels = newcomers.map(({ name, level: given }) => {
    clashes.push(...clashesOf(given, template, sharing).map((clash) => inWords(clash, name)))
    const level = keepsBoth ? keptApart(given, template, name, sharing) : given
    template = templateWith(template, level, { keepsBoth })
    return level
  })
  return { template, levels, clashes }
}

/** Gives a project all that levels define, and asks about any that it has in another form. `null` on Cancel. */
export async function admitLevels(
  template: Level,
  newcomers: readonly Newcomer[],
  sharing: Sharing = {},
): Promise<{ template: Level; levels: readonly Level[] } | null> {
  const merged = admitted(template, newcomers, sharing, false)
  const { clashes } = merged
  if (clashes.length === 0) return merged
  const more = clashes.length > NAMED_CLASHES ? [`and ${clashes.length - NAMED_CLASHES} more`] : []
  const answer = await ask({
    title: 'These differ from the project’s',
    message:
      'A project has one of each name, from the first level that had it. Keep both adds the level’s name to each of these.',
    details: [...clashes.slice(0, NAMED_CLASHES), ...more],
    buttons: [
      { id: 'cancel', label: 'Cancel' },
      { id: 'merge', label: 'Use the project’s' },
      { id: 'both', label: 'Keep both', variant: 'primary' },
    ],
  })
  return answer === 'merge' ? merged : answer === 'both' ? admitted(template, newcomers, sharing, true) : null
}
