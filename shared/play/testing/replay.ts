import { Course } from '../platform/Course'
import { stepBody } from '../platform/stepBody'
import { RoleMap } from '../RoleMap'

/** A fresh body at the level's start, and a way to hold keys for some steps. */
export function playground(level) {
  const course = new Course(RoleMap.of(level))
  const body = course.spawn(course.startCell())
  const touched = new Set()
  const look = () => course.forEachTouched(body, (index) => touched.add(index))
  look()
  function hold(keys, steps = 1) {
    for (let i = 0; i < steps; i++) {
      stepBody(course, body, keys)
      look()
    }
  }
  return { course, body, hold, hasTouched: (cell) => touched.has(course.roles.indexOf(cell)) }
}

export function replay(level, witness) {
  const played = playground(level)
  for (const keys of witness) played.hold(keys)
  return played
}
