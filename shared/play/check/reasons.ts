import { isGate, type Device } from '../progress/devices'
import { canPass, type Progress } from '../progress/progress'
import { nameOf } from './nameOf'
import type { Area } from './upper/openAreas'
import type { Wiring } from './upper/Wiring'

export const the = ({ thing }: Device): string => `the ${nameOf(thing)}`

function whyShut(gate: Device, wiring: Wiring, touched: ReadonlySet<Device>): string {
  const openers = wiring.openersOf(gate)
  if (gate.kind === 'lock' && !gate.isSwitched) return ', and no small key is left for it'
  if (openers.length === 0) return ', which has no key'
  const found = openers.find((opener) => touched.has(opener))
  if (found)
    return found.kind === 'key'
      ? `, and no play gets there with ${the(found)}`
      : ', which no play leaves open'
  return `, and ${the(openers[0]!)} can’t be reached`
}

/** Why no play gets to something in an area. `device` is that thing, if it is one. */
export function whyUnreachable(
  name: string,
  device: Device | undefined,
  area: Area,
  { wiring, touched }: { wiring: Wiring; touched: ReadonlySet<Device> },
): string {
  for (let at: Area | null = area; device && at?.opener; at = at.parent) {
    const { opener } = at
    if (touched.has(opener)) continue
    if (opener.thing.role === device.thing.role) return `The ${name} can’t be reached without itself.`
    if (device.kind === 'key' && wiring.gatesOf(device).includes(opener))
      return `The ${name} is behind ${the(opener)}.`
  }
  const { blocker } = area
  if (!blocker) return `No one play opens the whole way to the ${name}.`
  if (!isGate(blocker)) return `The ${name} needs ${the(blocker)}, which can’t be reached.`
  return `The ${name} is behind ${the(blocker)}${whyShut(blocker, wiring, touched)}.`
}

/** What a player lacks who has gone where there is no way back. `gates` are those that can be met from there. */
export function whyTooEarly(progress: Progress, gates: readonly Device[], wiring: Wiring): string {
  const shut = gates.find((gate) => !canPass(progress, gate) && wiring.openersOf(gate).length > 0)
  const isLacking = ({ kind, thing }: Device): boolean =>
    kind === 'ability' && !progress.abilities.includes(thing.role)
  const lacking = shut ? wiring.openersOf(shut)[0] : [...wiring.acting].find(isLacking)
  if (!lacking) return 'A player who comes here too early can neither go back nor finish.'
  if (lacking.targets.length > 0)
    return `A player who comes here while ${the(shut!)} is shut can neither go back nor finish.`
  const what = lacking.kind === 'smallKey' ? `a ${nameOf(lacking.thing)}` : the(lacking)
  return `A player who comes here without ${what} can neither go back nor finish.`
}
