import { levelFromText } from '../../formats/text/levelFromText'
import { createLevel } from '../../level/createLevel'
import { createProject, entryFor } from '../../project/createProject'

/** A whole project. By id, each level is `[rows of a text map or a level, x, y]`, placed in cells. */
export function gameOfRows(placed) {
  const levels = new Map()
  const entries = Object.entries(placed).map(([id, [rows, x, y]]) => {
    levels.set(id, Array.isArray(rows) ? levelFromText(rows, { name: id }) : { ...rows, name: id })
    return entryFor(levels.get(id), { id, x: x * 32, y: y * 32 })
  })
  const template = createLevel({ width: 1, height: 1 })
  return { project: createProject({ name: 'Game', template, levels: entries }), levels }
}
