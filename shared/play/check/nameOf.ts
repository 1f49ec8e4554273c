import { MATERIALS } from '../../level/builtInTiles'
import { ROLE_TABLE } from '../../level/role'
import type { Thing } from '../../level/things'

const OUR_NAMES = new Set([
  ...Object.values(MATERIALS).map(({ name }) => name),
  ...Object.values(ROLE_TABLE).map(({ title }) => title),
])

export const isBuiltInName = (name: string): boolean => OUR_NAMES.has(name)

/** What a sentence calls a thing: `red key`, or the designer's own word as it is spelt, such as `Item “KeyA”`. */
export function nameOf({ name, match, role }: Thing): string {
  const noun = isBuiltInName(name) ? name.toLowerCase() : name
  const isTelling =
    (role === 'key' || role === 'door') &&
    match !== 'true' &&
    !noun.toLowerCase().includes(match.toLowerCase())
  return isTelling ? `${noun} “${match}”` : noun
}
