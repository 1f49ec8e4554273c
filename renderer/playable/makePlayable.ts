import type { Images } from '../../shared/draw/bitmap'
import { imagePathsOf, loadImage } from '../../shared/draw/loadImages'
import { InputError } from '../../shared/InputError'
import { BUILT_IN_IMAGE } from '../../shared/level/builtInTiles'
import type { Level } from '../../shared/level/level'
import { withParts } from '../../shared/plainValues'
import { LONE_LEVEL } from '../../shared/play/progress/devices'
import { asGame, type GameLevels } from '../../shared/play/session/gameLevels'
import type { Editor } from '../editor/Editor'
import { imagesState } from '../editor/images'
import { projectState } from '../editor/project/projectDocument'
import { formatHost } from '../files/worker/formatHost'
import { playGame, playLevel } from '../play/playLevel'
import { loadGame } from '../play/projectGame'
import { openDialog } from '../widgets/dialogs'
import { MakePlayableDialog, type Playable } from './MakePlayableDialog'

const LABEL = 'Make playable'

/** The editor has only those of the open levels, and may still be reading them. */
async function imagesOf(editor: Editor, levels: readonly Level[]): Promise<Images> {
  const { images: drawn, pending } = editor.get(imagesState)
  const images = new Map([...drawn].filter(([path]) => !pending.has(path)))
  const unread = new Set(
    [BUILT_IN_IMAGE, ...levels.flatMap((level) => [...imagePathsOf(level)])].filter(
      (path) => !images.has(path),
    ),
  )
  for (const path of unread) {
    const bitmap = await loadImage(path, formatHost)
    if (bitmap) images.set(path, bitmap)
  }
  return images
}

async function ask(editor: Editor, game: GameLevels, levelId: string): Promise<Playable | undefined> {
  return openDialog(MakePlayableDialog, {
    game,
    levelId,
    images: await imagesOf(editor, [...game.levels.values()]),
  })
}

function refuseIf(hasChanged: boolean): void {
  if (hasChanged) throw new InputError(`“${LABEL}” was stopped because a level changed meanwhile.`)
}

async function makeLevelPlayable(editor: Editor): Promise<void> {
  const { id, level } = editor.document
  const made = await ask(editor, asGame(level), LONE_LEVEL)
  if (!made) return
  refuseIf(editor.documents.find(id)?.level !== level)
  editor.commit(LABEL, made.levels.get(LONE_LEVEL)!, id)
  if (made.thenPlay) await playLevel(editor)
}

/** The template follows the plan too, so that what is shared agrees and new levels are playable. */
export function commitToProject(
  editor: Editor,
  { levels, apply }: Pick<Playable, 'levels' | 'apply'>,
): Promise<void> {
  const project = editor.project.value!
  return editor.project.commit(LABEL, withParts(project, { template: apply(project.template) }), levels)
}

async function makeProjectPlayable(editor: Editor): Promise<void> {
  const game = await loadGame(editor)
  const { levelId = LONE_LEVEL } = editor.document
  const made = await ask(editor, game, game.levels.has(levelId) ? levelId : [...game.levels.keys()][0]!)
  if (!made) return
  refuseIf([...game.levels].some(([id, level]) => editor.project.peek(id) !== level))
  await commitToProject(editor, made)
  if (made.thenPlay) await playGame(editor)
}

export function makePlayable(editor: Editor): Promise<void> {
  const isInProject = editor.get(projectState).isInFront || editor.document.levelId !== undefined
  return isInProject ? makeProjectPlayable(editor) : makeLevelPlayable(editor)
}
