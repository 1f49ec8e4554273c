import type { Editor } from '../editor/Editor'
import { projectState } from '../editor/project/projectDocument'
import { carriedAcross } from './neighbours/carryStroke'
import { followNeighbours } from './neighbours/neighbourhood'
import { sittersOf } from './pictures/sitters'
import { forgetWorldPictures } from './view/driveWorld'
import { worldPoseState, worldState } from './worldState'

/** Keeps the world view, and what a level knows of its neighbours, in step with the project. */
export function followWorld(editor: Editor): void {
  editor.project.spreadEdit = (edited) => carriedAcross(editor, edited)
  editor.watch(projectState, ({ document }, before) => {
    if (document?.id === before.document?.id) return
    editor.set(worldState, worldState.initial())
    editor.set(worldPoseState, { pose: null })
    sittersOf(editor).clear()
    forgetWorldPictures(editor)
  })
  followNeighbours(editor)
}
