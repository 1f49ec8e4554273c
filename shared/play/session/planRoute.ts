import type { Point } from '../../level/geometry'
import { ROLE_BIT } from '../../level/role'
import type { Device } from '../progress/devices'
import { canPass, looksUsed } from '../progress/progress'
import { findPath } from '../walk/findPath'
import type { Run } from './game'

/** The devices in one cell that a player who comes from another comes onto. */
export function devicesEntered({ stage }: Run, from: number, to: number): readonly Device[] {
  const devices = stage.devicesAt(to)
  return devices.length === 0 ? devices : devices.filter((device) => !stage.devicesAt(from).includes(device))
}

/**
 * The way for a click. It never crosses a hazard or leaves the level. It spends a small key, works a switch or takes
 * a teleport only where there is no other way, or on the cell that was clicked.
 */
export function planRoute(run: Run, from: Point, to: Point): Point[] | null {
  const { stage, progress } = run
  const { roles } = stage
  const goal = roles.indexOf(to)
  const isDeed = (device: Device): boolean =>
    device.kind === 'toggle' ||
    device.destination !== null ||
    ((device.kind === 'lock' || device.kind === 'switch') && !looksUsed(progress, device))
  const leadsTo =
    (isBold: boolean) =>
    (last: number, next: number): number => {
      const entered = devicesEntered(run, last, next)
      if (!entered.every((device) => canPass(progress, device))) return -1
      if (next === goal) return next
      if (roles.bits[next]! & ROLE_BIT.hazard || (!isBold && entered.some(isDeed))) return -1
      const destination = entered.find((device) => device.destination)?.destination
      return !destination ? next : destination.level === stage.id ? roles.indexOf(destination) : -1
    }
  const careful = findPath(roles, from, to, leadsTo(false))
  return careful ?? (stage.devices.some(isDeed) ? findPath(roles, from, to, leadsTo(true)) : null)
}
