import { PLAIN_LOOK, type Look } from '../../../shared/draw/look'
import { parseColor } from '../../../shared/draw/pixel'
import { defineState } from '../../editor/defineState'
import type { Editor } from '../../editor/Editor'
import { themeColor } from '../../widgets/canvasContext'
import { ProjectSitters } from './ProjectSitters'

const sittersState = defineState<{ sitters: ProjectSitters | null }>(() => ({ sitters: null }))

export function sittersOf(editor: Editor): ProjectSitters {
  const held = editor.get(sittersState)
  return (held.sitters ??= new ProjectSitters(editor))
}

export const themePixel = (token: string): number => parseColor(themeColor(token).trim())

/** A level on its board, with nothing around it. */
export const boardLook = (): Look => ({ ...PLAIN_LOOK, board: themePixel('--canvas-board') })
