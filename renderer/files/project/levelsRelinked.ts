import { relinkLevels } from '../../../shared/edit/project/relinkLevels'
import type { Level } from '../../../shared/level/level'
import type { Editor } from '../../editor/Editor'

/** In a format that knows a level by its file, the links to it must follow. A broken level's can't. */
export async function levelsRelinked(editor: Editor, from: string, to: string): Promise<Map<string, Level>> {
  const relinked = new Map<string, Level>()
  for (const { id } of editor.project.value!.levels) {
    const level = await editor.project
      .load(id)
      .catch((error: Error) => (error.name === 'InputError' ? null : Promise.reject(error)))
    const changed = level && relinkLevels(level, (target) => (target === from ? to : target))
    if (changed && changed !== level) relinked.set(id, changed)
  }
  return relinked
}
