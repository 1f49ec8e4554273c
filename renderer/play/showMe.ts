import type { Point } from '../../shared/level/geometry'
import { currentLevel } from '../editor/documents/documents'
import { notify } from '../widgets/notify'
import { findWitness, useCheck } from './liveCheck'
import { playLevel, walkTo } from './playLevel'

/** Plays the way from the start to touch a cell, or to come to rest in a trap. */
export async function showMe(cell: Point, purpose: 'touch' | 'rest' = 'touch'): Promise<void> {
  const level = currentLevel()
  if (level.mode === 'walk') {
    playLevel()
    return walkTo(cell)
  }
  if (useCheck.getState().checking) return void notify('The level is still being checked')
  const replay = await findWitness(cell, purpose)
  if (level !== currentLevel()) return
  if (replay) playLevel({ replay })
  else notify(`${cell.x}, ${cell.y} is unreachable from the start`)
}
