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
import { turnStamp } from '../../shared/edit/paint/turnStamp'
import { turnSelection } from '../../shared/edit/selection/moveSelection'
import { InputError } from '../../shared/InputError'
import { finishJob, type Job } from '../../shared/job'
import type { Level } from '../../shared/level/level'
import { seamProblem } from '../../shared/level/stagger'
import { defineCommands, inSection, type Entry } from '../editor/commands/command'
import { targetLayer } from '../editor/documents/levelDocument'
import type { Editor } from '../editor/Editor'
import { levelSelection } from '../editor/gridInHand'
import { runEdit, runJob } from '../editor/runEdit'
import { brushState } from '../painting/brush'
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
import { runPlace, runSelect, selectionDestination, setSelection } from './selectionEdits'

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
  const selection = levelSelection(editor.document)
  const area = selection && maskBounds(editor.level, selection)
  if (!area) return
  const problem = seamProblem(editor.level, area)
  if (problem) throw new InputError(`Can't crop to the selection: ${problem}.`)
  await runEdit(editor, 'Crop', (level) => cropLevel(level, area), { by: { x: -area.x, y: -area.y } })
}

/** What flipping and rotating apply to with the tool in hand, if anything. */
function turnSubject(editor: Editor): 'paste' | 'selection' | 'stamp' | null {
  if (editor.get(clipboardState).pasting) return 'paste'
  if (editor.tools.isFrom('selection')) return shownSelection(editor) ? 'selection' : null
  return editor.tools.isFrom('paint') && editor.get(brushState).uses === 'stamp' ? 'stamp' : null
}

async function turnActive(editor: Editor, turn: Turn): Promise<void> {
  const subject = turnSubject(editor)
  const verb = turn === 'flipX' || turn === 'flipY' ? 'Flip' : 'Rotate'
  if (subject === 'selection') {
    const selection = shownSelection(editor)!
    await runPlace(editor, `${verb} selection`, (level) =>
      turnSelection(level, selectionDestination(editor), selection, turn),
    )
  } else if (subject === 'paste') {
    const clip = editor.get(clipboardState).pasting!
    await runJob(
      editor,
      verb,
      (level) => turnStamp(level, clip, turn),
      (turned) =>
        editor.set(clipboardState, ({ pasting }) => ({ pasting: pasting === clip ? turned : pasting })),
    )
  } else if (subject === 'stamp') {
    const { stamp } = editor.get(brushState)
    // A lone built-in tile is turned on purpose; in a block it only moves along.
    const keepsUpright = stamp.width * stamp.height > 1
    editor.set(brushState, { stamp: finishJob(turnStamp(editor.level, stamp, turn, { keepsUpright })) })
  }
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
