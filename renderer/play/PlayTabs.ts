import { firstViewOf } from '../../shared/views/viewId'
import { hasWorkToLose } from '../editor/documents/levelDocument'
import type { Editor } from '../editor/Editor'
import { panesState, showView } from '../editor/panes'
import { projectState } from '../editor/project/projectDocument'
import { closeDocument } from '../files/closeDocument'
import { showLevel } from '../files/project/showLevel'

/** Keeps the level that the player is in at the front. A tab that was opened only for that is closed behind them. */
export class PlayTabs {
  /** It is changing tabs, so the user hasn't. */
  isTurning = false
  #borrowedId: string | null = null

  constructor(private readonly editor: Editor) {}

  shows(levelId: string): boolean {
    return this.editor.document.levelId === levelId && !this.editor.get(projectState).isInFront
  }

  /** Says whether the level could be shown. */
  async show(levelId: string): Promise<boolean> {
    const { editor } = this
    const left = editor.document
    const { active } = editor.get(panesState)
    const hasTab = editor.documents.state.documents.some((document) => document.levelId === levelId)
    this.isTurning = true
    try {
      if (!(await showLevel(editor, levelId))) return false
      // Whoever plays in another view than the level's own goes on in it, as far as the levels are alike.
      if (left.levelId !== undefined && firstViewOf(left.level) === firstViewOf(editor.level))
        showView(editor, active)
      const borrowed = this.#borrowedId && editor.documents.find(this.#borrowedId)
      this.#borrowedId = hasTab ? null : editor.document.id
      if (borrowed && borrowed.history.steps.length === 1 && !hasWorkToLose(borrowed))
        await closeDocument(editor, borrowed.id)
      return true
    } finally {
      this.isTurning = false
    }
  }
}
