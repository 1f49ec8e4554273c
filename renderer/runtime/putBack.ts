import type { Point } from '../../shared/level/geometry'
import type { Role } from '../../shared/level/role'
import { idOfTile } from '../../shared/level/things'
import { deviceId } from '../../shared/play/progress/devices'
import type { PlaySession } from '../../shared/play/session/PlaySession'

/**
 * A tile that has been taken or opened is remembered by its role and cell, so one that is painted there must be made
 * new. What the player holds stays. Says whether there was anything to forget.
 */
export function putBack(session: PlaySession, role: Role, cell: Point): boolean {
  const { stage, progress } = session
  if (role === 'coin') return stage.collected.delete(idOfTile(role, cell))
  const id = deviceId(stage.id, idOfTile(role, cell))
  if (!progress.used.includes(id)) return false
  const others = (ids: readonly string[]): string[] => ids.filter((other) => other !== id)
  session.notePickups()
  session.progress = {
    ...progress,
    used: others(progress.used),
    opened: others(progress.opened),
    smallKeysTaken: others(progress.smallKeysTaken),
  }
  return true
}
