import { addEntry } from '../../edit/project/entries'
import { emptyTemplateFrom } from '../../edit/project/templateFrom'
import type { Level } from '../../level/level'
import { createProject, UNTITLED } from '../../project/createProject'
import type { LevelSource } from '../../project/project'

/** A lone level as a project, for the formats that hold nothing less. A level that was never named takes `name`. */
export function projectOfOne(level: Level, name: string, file?: string): LevelSource {
  const own = level.name && level.name !== UNTITLED ? level.name : name
  const empty = createProject({ name, template: emptyTemplateFrom(level) })
  const project = addEntry(empty, level, { id: crypto.randomUUID(), name: own, file })
  return { project, readLevel: async () => ({ ...level, name: own }) }
}
