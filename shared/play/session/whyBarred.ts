import type { Device } from '../progress/devices'

/** What to tell a player who has walked into a shut gate. */
export function whyBarred({ kind, thing, isSwitched }: Device): string {
  const { name, match, role } = thing
  if (kind === 'lock') return `${name}: needs a small key`
  const key = role !== 'door' || !match ? '' : /^(#|true$)/.test(match) ? 'its key' : `the ${match} key`
  return `${name}: needs ${[key, isSwitched && 'a switch'].filter(Boolean).join(' or ')}`
}
