import { countOf } from '../../shared/formats/phrases'
import { InputError } from '../../shared/InputError'
import type { Level } from '../../shared/level/level'
import type { GameLevels } from '../../shared/play/session/gameLevels'
import type { Editor } from '../editor/Editor'
import { notify } from '../widgets/notify'

/** Reading fewer than this is over before a notice could be read. */
const MANY_LEVELS = 30

/** Every level of the open project that can be read, and what is wrong with the others. */
export async function readGame(editor: Editor): Promise<{ game: GameLevels; faults: string[] }> {
  const project = editor.project.value!
  const unread = project.levels.filter(({ id }) => !editor.project.peek(id)).length
  const dismiss = unread >= MANY_LEVELS ? notify(`Reading ${unread} levels…`, { lasts: true }) : null
  const results = await Promise.allSettled(project.levels.map(({ id }) => editor.project.load(id)))
  dismiss?.()
  const levels = new Map<string, Level>()
  const faults: string[] = []
  for (const [i, result] of results.entries()) {
    if (result.status === 'fulfilled') levels.set(project.levels[i]!.id, result.value)
    else if ((result.reason as Error).name === 'InputError') faults.push((result.reason as Error).message)
    else throw result.reason
  }
  return { game: { project, levels }, faults }
}

/** The open project, to play. The levels that can't be read are named, and play goes on without them. */
export async function loadGame(editor: Editor): Promise<GameLevels> {
  const { game, faults } = await readGame(editor)
  if (game.levels.size === 0) throw new InputError(faults[0] ?? 'The project has no levels to play yet.')
  if (faults.length > 0)
    notify(`Playing without ${countOf(faults.length, 'level')} that can’t be read`, {
      kind: 'warning',
      subject: 'play',
      details: faults,
    })
  return game
}

/** The game with its levels and their places as they are now. The same value if nothing has changed. */
export function currentGame(editor: Editor, game: GameLevels, changedIds: ReadonlySet<string>): GameLevels {
  const project = editor.project.value!
  if (project === game.project && changedIds.size === 0) return game
  const levels = project.levels.flatMap(({ id }): [string, Level][] => {
    const known = game.levels.get(id)
    const level = known && !changedIds.has(id) ? known : (editor.project.peek(id) ?? known)
    return level ? [[id, level]] : []
  })
  return { project, levels: new Map(levels) }
}
