import { bitsOfRoles } from '../../../level/role'
import { AIRBORNE, Body, HURT } from '../../platform/Body'
import { isKilled } from '../../platform/encounters'
import { knockBack, stepBody } from '../../platform/stepBody'
import { CELL, CELL_SHIFT, HALF_CELL } from '../../platform/tuning'
import type { Scene, Zone } from './Scene'

const GOAL_BITS = bitsOfRoles(['coin', 'exit'])
const MAX_TUMBLE_STEPS = 180

/** Whether a body that is hit tumbles through a goal, or comes down in a cell, that hasn't been reached. */
function tumblesFar({ course }: Scene, body: Body, reached: Uint8Array): boolean {
  let isFar = false
  const meet = (index: number): boolean =>
    (isFar ||= !reached[index] && (course.roles.bits[index]! & GOAL_BITS) !== 0)
  knockBack(course, body)
  for (let step = 0; step < MAX_TUMBLE_STEPS && !isFar; step++) {
    stepBody(course, body, 0)
    if (!course.isUneventful && isKilled(course, body)) return false
    course.forEachTouched(body, meet)
    if (body.stance === HURT) continue
    const index = course.indexAt(body.x >> CELL_SHIFT, (body.y + course.tuning.waist) >> CELL_SHIFT)
    // From a cell that has been reached, the rest of the fall is nothing new.
    if (reached[index]) break
    if (body.stance !== AIRBORNE) return index >= 0
  }
  return isFar
}

function knocksFar(scene: Scene, { box }: Zone, reached: Uint8Array): boolean {
  const { course } = scene
  const { run, waist } = course.tuning
  for (let y = box.bottom + HALF_CELL; y < box.top + HALF_CELL; y += CELL) {
    for (let x = box.left; x <= box.right; x += HALF_CELL) {
      const feet = {
        x: course.wrap ? (x + 2 * course.width * CELL) % (course.width * CELL) : x,
        y: Math.min(y, box.top),
      }
      if (
        !reached[course.indexAt(x >> CELL_SHIFT, (feet.y + waist) >> CELL_SHIFT)] ||
        !course.coreFits(feet.x, feet.y)
      )
        continue
      if ([-run, 0, run].some((vx) => tumblesFar(scene, Object.assign(new Body(), feet, { vx }), reached)))
        return true
    }
  }
  return false
}

/** The monsters whose knock-back may take a player where nothing else does. `reached` has the flags of the cells. */
export function findKnockers(scene: Scene, reached: Uint8Array): Zone[] {
  return scene.zones.filter(
    (zone) => zone.kind === 'monster' && (scene.strict.has(zone.key) || knocksFar(scene, zone, reached)),
  )
}
