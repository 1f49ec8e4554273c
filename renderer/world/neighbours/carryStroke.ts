import { carryTerrain } from '../../../shared/edit/seams/carryTerrain'
import type { Level } from '../../../shared/level/level'
import type { Editor } from '../../editor/Editor'
import { concernsProject } from '../../editor/project/withLevelEdit'
import { neighboursOf } from './neighbourhood'

/** An edit of the level in front, with terrain fitted across its edges: by level id, each level that changes. */
export function carriedAcross(editor: Editor, edited: Level): ReadonlyMap<string, Level> | null {
  const { level, levelId } = editor.document
  const neighbours = neighboursOf(editor).map((each) => ({
    ...each,
    level: editor.project.peek(each.id) ?? each.level,
  }))
  if (neighbours.length === 0) return null
  const [own, ...others] = carryTerrain(level, edited, neighbours)
  // An edit of more than cells must go through the level's own history, which passes on what is shared.
  if (concernsProject({ before: level, after: edited })) return new Map([[levelId!, own!]])
  const changed = neighbours.flatMap(({ id, level: was }, i) =>
    others[i] === was ? [] : [[id, others[i]!] as const],
  )
  return new Map([[levelId!, own!], ...changed])
}
