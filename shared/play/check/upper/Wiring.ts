import { groupBy } from '../../../plainValues'
import { isGate, type Device } from '../../progress/devices'
import { canPass, NO_PROGRESS, touch, type Progress } from '../../progress/progress'

/** Which of a game's devices work which. */
export class Wiring {
  readonly gates: readonly Device[]
  readonly locks: readonly Device[]
  /** The devices that can make a difference to where the player gets. */
  readonly acting: ReadonlySet<Device>

  readonly #byId: ReadonlyMap<string, Device>
  readonly #doorsByMatch: ReadonlyMap<string, readonly Device[]>
  readonly #openers = new Map<Device, Device[]>()

  constructor(devices: readonly Device[]) {
    this.gates = devices.filter(
      (device) => isGate(device) && (device.isSwitched || !canPass(NO_PROGRESS, device)),
    )
    this.locks = this.gates.filter(({ kind }) => kind === 'lock')
    this.#byId = new Map(this.gates.map((gate) => [gate.id, gate]))
    this.#doorsByMatch = groupBy(this.gates, ({ thing }) => (thing.role === 'door' && thing.match) || null)
    for (const gate of this.gates) this.#openers.set(gate, [])
    for (const device of devices)
      for (const gate of this.gatesOf(device)) this.#openers.get(gate)!.push(device)
    const isOfUse = (device: Device): boolean => device.kind === 'ability' || this.gatesOf(device).length > 0
    this.acting = new Set([...this.gates, ...devices.filter(isOfUse)])
  }

  /** The gates that a key or a switch works. */
  gatesOf({ kind, thing, targets }: Device): readonly Device[] {
    if (kind === 'key') return this.#doorsByMatch.get(thing.match) ?? []
    return kind === 'smallKey' ? this.locks : targets.map((id) => this.#byId.get(id)!)
  }

  /** The keys and switches that work a gate. */
  openersOf(gate: Device): readonly Device[] {
    return this.#openers.get(gate) ?? []
  }

  isToggled(gate: Device): boolean {
    return this.openersOf(gate).some(({ kind }) => kind === 'toggle')
  }

  /** More than any one play need give: all that some devices grant, with every gate open that they could open. */
  bestWith(found: Iterable<Device>): Progress {
    let progress = NO_PROGRESS
    const opened = new Set<string>()
    for (const device of found) {
      if (device.kind === 'key' || device.kind === 'ability') progress = touch(progress, device)
      else for (const { id } of this.gatesOf(device)) opened.add(id)
    }
    return { ...progress, opened: [...opened].sort() }
  }
}
