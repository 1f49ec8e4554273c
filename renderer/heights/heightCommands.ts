import { ImageUp } from 'lucide-react'
import { basename } from 'pathe'
import { loadImage } from '../../shared/draw/loadImages'
import { maskBounds } from '../../shared/edit/cells/maskBounds'
import { maskOfRects } from '../../shared/edit/cells/MaskWriter'
import { heightsOfImage, type HeightRange } from '../../shared/edit/heights/imageHeights'
import { sculpt, type Sculpting } from '../../shared/edit/heights/sculpt'
import type { Rect } from '../../shared/level/geometry'
import { isFlat } from '../../shared/level/heights'
import { inSection, type Entry } from '../editor/commands/command'
import type { Editor } from '../editor/Editor'
import { levelSelection } from '../editor/gridInHand'
import { runEdit } from '../editor/runEdit'
import { chooseImages, notAnImage } from '../files/chooseImages'
import { formatHost } from '../files/worker/formatHost'
import { openDialog } from '../widgets/dialogs'
import { ACTION_LABELS, sculptingFor } from './heightSettings'
import { ImageHeightsDialog, type ImageHeights } from './ImageHeightsDialog'

/** Works on the selection, or else on the whole level. */
function sculptSelected(editor: Editor, label: string, sculpting: Sculpting): Promise<void> {
  const selection = levelSelection(editor.document)
  return runEdit(editor, label, function* (level) {
    return yield* sculpt(level, selection ?? (yield* maskOfRects(level, [selectedArea(editor)])), sculpting)
  })
}

function selectedArea({ level, document: { selection } }: Editor): Rect {
  return (
    (selection && maskBounds(level, selection)) ?? { x: 0, y: 0, width: level.width, height: level.height }
  )
}

async function heightsFromImage(editor: Editor): Promise<void> {
  const [image] = await chooseImages(editor, 'Choose a greyscale image')
  if (!image) return
  const bitmap = await loadImage(image.path, formatHost)
  if (!bitmap) throw notAnImage(image.path)
  const about = { name: basename(image.path), isInSelection: editor.document.selection !== null }
  const range = await openDialog<HeightRange, ImageHeights>(ImageHeightsDialog, about)
  if (range)
    await sculptSelected(editor, 'Heights from an image', heightsOfImage(bitmap, selectedArea(editor), range))
}

function onSelection(
  action: 'raise' | 'lower' | 'smooth',
  title: string,
  key?: string,
): Entry<`heights.${typeof action}`> {
  return {
    id: `heights.${action}`,
    title,
    shortcuts: key ? [key] : [],
    enabled: (editor) => editor.document.selection !== null,
    run: (editor) =>
      sculptSelected(editor, ACTION_LABELS[action], sculptingFor(editor, action, { x: 0, y: 0 })),
  }
}

export const heightCommands = inSection('Level', 'heights', [
  onSelection('raise', 'Raise the selected ground', 'Shift+U'),
  onSelection('lower', 'Lower the selected ground', 'Alt+U'),
  onSelection('smooth', 'Smooth the selected ground'),
  { id: 'heights.fromImage', title: 'Heights from an image…', icon: ImageUp, run: heightsFromImage },
  {
    id: 'heights.clear',
    title: 'Remove heights',
    enabled: (editor) => !isFlat(editor.level),
    run: (editor) => sculptSelected(editor, 'Remove heights', () => 0),
  },
])
