import type { Level } from '../../level/level'
import { mapAllValues } from '../objects/mapAllValues'

/** With its links to other levels leading to `newId` instead. `null` unsets a link. */
export function relinkLevels(level: Level, newId: (id: string) => string | null): Level {
  return mapAllValues(level, (value) => {
    if (value.type !== 'object' || value.level === undefined) return value
    const id = newId(value.level)
    if (id === value.level) return value
    const { level: _old, ...local } = value
    return (id === null ? { ...local, value: 0 } : { ...local, level: id }) as typeof value
  })
}
