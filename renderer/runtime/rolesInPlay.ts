import type { Point } from '../../shared/level/geometry'
import { ROLE_BIT, ROLES, type Role } from '../../shared/level/role'
import { roleAsPlayed } from '../../shared/level/things'
import { isSwitch } from '../../shared/play/progress/devices'
import { looksUsed } from '../../shared/play/progress/progress'
import type { PlaySession } from '../../shared/play/session/PlaySession'

const sharesItsBit = (role: Role): boolean =>
  ROLES.some((other) => other !== role && ROLE_BIT[other] === ROLE_BIT[role])

/** What a cell of the player's level holds, without what has been taken or opened. */
export function rolesInPlay({ stage, progress }: PlaySession, cell: Point): Role[] {
  const { roles } = stage
  const index = roles.indexOf(cell)
  const devices = stage.devicesAt(index)

  function isThere(role: Role): boolean {
    const own = devices.filter(({ thing }) => thing.role === role)
    if (own.length > 0) return own.some((device) => isSwitch(device.thing) || !looksUsed(progress, device))
    if (!(roles.bits[index]! & ROLE_BIT[role])) return false
    if (role === 'coin') return stage.piecesAt(index, role).some(({ id }) => !stage.collected.has(id))
    // A wall that a switch works has a door's bit.
    if (role === 'door') return false
    return (
      !sharesItsBit(role) ||
      roles.things.some(
        (thing) => roleAsPlayed(thing) === role && thing.cells.some((each) => roles.indexOf(each) === index),
      )
    )
  }
  return ROLES.filter(isThere)
}
