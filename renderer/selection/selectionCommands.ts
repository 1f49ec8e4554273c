import {
  ClipboardPaste,
  Copy,
  Crop,
  FlipHorizontal2,
  FlipVertical2,
  RotateCcw,
  RotateCw,
  Scissors,
  Trash2,
  type LucideIcon,
} from 'lucide-react'
import { combineMasks, type Mask } from '../../shared/edit/cells/mask'
import { maskBounds } from '../../shared/edit/cells/maskBounds'
import { maskOfRects } from '../../shared/edit/cells/MaskWriter'
import type { Turn } from '../../shared/edit/cells/turnCell'
import { cropLevel } from '../../shared/edit/levels/reshape'
import type { Job } from '../../shared/job'
import type { Level } from '../../shared/level/level'
import { defineCommands, inSection, type Entry } from '../editor/commands/command'
import { targetLayer } from '../editor/documents/levelDocument'
import type { Editor } from '../editor/Editor'
import { runEdit } from '../editor/runEdit'
import {
  cancelPaste,
  clipboardState,
  copySelection,
  cutSelection,
  deleteSelection,
  pasteInPlace,
  startPaste,
} from './clipboard'
import { afterDrop, isOverhanging, shownSelection } from './overhang'
import { runSelect, setSelection } from './selectionEdits'
import { turnActive, turnSubject } from './turnActive'

/** Objects share these commands' keys, and have them while they are being worked on. */
function worksOnCells(editor: Editor): boolean {
  const onObjectLayer = targetLayer(editor.document)?.type === 'objects'
  return editor.document.selectedObjects.length === 0 && !onObjectLayer && !editor.tools.isFrom('objects')
}

const hasSelection = (editor: Editor): boolean => shownSelection(editor) !== null
const hasSelectedCells = (editor: Editor): boolean => worksOnCells(editor) && hasSelection(editor)
const canPaste = (editor: Editor): boolean =>
  worksOnCells(editor) && editor.get(clipboardState).copied !== null
const isPasting = (editor: Editor): boolean => editor.get(clipboardState).pasting !== null

function everyCell(level: Level): Job<Mask> {
  return maskOfRects(level, [{ x: 0, y: 0, width: level.width, height: level.height }])
}

async function invertSelection(editor: Editor): Promise<void> {
  const { selection } = editor.document
  if (!selection) return
  await runSelect(editor, function* (level) {
    return yield* combineMasks(yield* everyCell(level), selection, 'subtract')
  })
}

async function cropToSelection(editor: Editor): Promise<void> {
  const { selection } = editor.document
  const area = selection && maskBounds(editor.level, selection)
  if (area)
    await runEdit(editor, 'Crop', (level) => cropLevel(level, area), { by: { x: -area.x, y: -area.y } })
}

function turnCommand(turn: Turn, title: string, icon: LucideIcon, key: string): Entry<`edit.${Turn}`> {
  return {
    id: `edit.${turn}`,
    title,
    icon,
    shortcuts: [key],
    enabled: (editor) => worksOnCells(editor) && turnSubject(editor) !== null,
    run: (editor) => turnActive(editor, turn),
  }
}

export const selectionCommands = defineCommands([
  ...inSection('Edit', 'clipboard', [
    {
      id: 'edit.cut',
      title: 'Cut',
      icon: Scissors,
      shortcuts: ['Mod+X'],
      enabled: hasSelectedCells,
      run: cutSelection,
    },
    {
      id: 'edit.copy',
      title: 'Copy',
      icon: Copy,
      shortcuts: ['Mod+C'],
      enabled: hasSelectedCells,
      run: copySelection,
    },
    {
      id: 'edit.paste',
      title: 'Paste',
      icon: ClipboardPaste,
      shortcuts: ['Mod+V'],
      enabled: canPaste,
      run: (editor) => afterDrop(editor, () => startPaste(editor)),
    },
    {
      id: 'edit.pasteInPlace',
      title: 'Paste in place',
      shortcuts: ['Mod+Shift+V'],
      enabled: canPaste,
      run: (editor) => afterDrop(editor, () => pasteInPlace(editor)),
    },
    {
      id: 'edit.delete',
      title: 'Delete',
      icon: Trash2,
      shortcuts: ['Delete', 'Backspace'],
      enabled: hasSelectedCells,
      run: deleteSelection,
    },
  ]),
  ...inSection('Edit', 'selection', [
    {
      id: 'edit.selectAll',
      title: 'Select all',
      shortcuts: ['Mod+A'],
      enabled: worksOnCells,
      run: (editor) => afterDrop(editor, () => runSelect(editor, everyCell)),
    },
    {
      id: 'edit.selectNone',
      title: 'Select none',
      shortcuts: ['Mod+Shift+A', 'Escape'],
      enabled: (editor) =>
        isPasting(editor) ||
        isOverhanging(editor) ||
        (hasSelection(editor) && editor.document.selectedObjects.length === 0),
      run: (editor) =>
        isPasting(editor) ? cancelPaste(editor) : afterDrop(editor, () => setSelection(editor, null)),
    },
    {
      id: 'edit.invertSelection',
      title: 'Invert selection',
      shortcuts: ['Mod+I'],
      enabled: hasSelectedCells,
      run: (editor) => afterDrop(editor, () => invertSelection(editor)),
    },
    {
      id: 'edit.crop',
      title: 'Crop to selection',
      icon: Crop,
      enabled: hasSelection,
      run: (editor) => afterDrop(editor, () => cropToSelection(editor)),
    },
  ]),
  ...inSection('Edit', 'turn', [
    // These two icons are named after their mirror line.
    turnCommand('flipX', 'Flip horizontally', FlipVertical2, 'X'),
    turnCommand('flipY', 'Flip vertically', FlipHorizontal2, 'Y'),
    turnCommand('clockwise', 'Rotate clockwise', RotateCw, 'Z'),
    turnCommand('anticlockwise', 'Rotate anticlockwise', RotateCcw, 'Shift+Z'),
  ]),
])
