import {
  ClipboardPaste,
  Copy,
  Crop,
  FlipHorizontal2,
  FlipVertical2,
  Redo2,
  RotateCcw,
  RotateCw,
  Scissors,
  Trash2,
  Undo2,
  type LucideIcon,
} from 'lucide-react'
import { combineMasks, type Mask } from '../../shared/edit/cells/mask'
import { maskBounds } from '../../shared/edit/cells/maskBounds'
import { maskOfRects } from '../../shared/edit/cells/MaskWriter'
import type { Turn } from '../../shared/edit/cells/turnCell'
import { cropLevel } from '../../shared/edit/levels/reshape'
import type { Job } from '../../shared/job'
import { findLayer } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'
import type { Command } from '../editor/commands/command'
import { refreshCommands } from '../editor/commands/commandStatus'
import { activeDocument, currentLevel, redo, undo } from '../editor/documents/documents'
import { cancelGesture, useDraft } from '../editor/gesture'
import { runEdit } from '../editor/runEdit'
import { runningJob } from '../editor/runningJob'
import { isObjectTool } from '../objects/objectSettings'
import {
  cancelPaste,
  copySelection,
  cutSelection,
  deleteSelection,
  pasteInPlace,
  startPaste,
  useClipboard,
} from './clipboard'
import { afterDrop, putBackOverhang, shownSelection } from './overhang'
import { runSelect, setSelection } from './selectionEdits'
import { turnActive, turnSubject } from './turnActive'

useClipboard.subscribe(refreshCommands)

/** Objects share these commands' keys, and have them while they are being worked on. */
function worksOnCells(): boolean {
  const { target, selectedObjects } = activeDocument()
  const onObjectLayer = target !== 'auto' && findLayer(currentLevel(), target)?.layer.type === 'objects'
  return selectedObjects.length === 0 && !onObjectLayer && !isObjectTool()
}

const hasSelection = (): boolean => shownSelection() !== null
const hasSelectedCells = (): boolean => worksOnCells() && hasSelection()
const canPaste = (): boolean => worksOnCells() && useClipboard.getState().copied !== null
const isOverhanging = (): boolean => activeDocument().overhang !== undefined
const isPasting = (): boolean => useClipboard.getState().pasting !== null

/** Undo stops a long edit that hasn't landed yet, or a move over the edge, rather than the edit before. */
function stopOrUndo(): void {
  const job = runningJob()
  if (job) job.stop()
  else if (!activeDocument().overhang) undo()
  else if (!cancelGesture()) putBackOverhang()
}

function everyCell(level: Level): Job<Mask> {
  return maskOfRects(level, [{ x: 0, y: 0, width: level.width, height: level.height }])
}

async function invertSelection(): Promise<void> {
  const { selection } = activeDocument()
  if (!selection) return
  await runSelect(function* (level) {
    return yield* combineMasks(yield* everyCell(level), selection, 'subtract')
  })
}

async function cropToSelection(): Promise<void> {
  const { selection } = activeDocument()
  const area = selection && maskBounds(currentLevel(), selection)
  if (area) await runEdit('Crop', (level) => cropLevel(level, area), { by: { x: -area.x, y: -area.y } })
}

function inSection(section: string, commands: readonly Omit<Command, 'menu' | 'section'>[]): Command[] {
  return commands.map((command) => ({ ...command, menu: 'Edit', section }))
}

function turnCommand(
  turn: Turn,
  title: string,
  icon: LucideIcon,
  key: string,
): Omit<Command, 'menu' | 'section'> {
  return {
    id: `edit.${turn}`,
    title,
    icon,
    shortcuts: [key],
    enabled: () => worksOnCells() && turnSubject() !== null,
    run: () => turnActive(turn),
  }
}

export const editCommands: readonly Command[] = [
  ...inSection('history', [
    {
      id: 'edit.undo',
      title: 'Undo',
      icon: Undo2,
      shortcuts: ['Mod+Z'],
      enabled: () =>
        activeDocument().history.index > 0 ||
        useDraft.getState().level !== null ||
        runningJob() !== null ||
        isOverhanging(),
      run: stopOrUndo,
    },
    {
      id: 'edit.redo',
      title: 'Redo',
      icon: Redo2,
      shortcuts: ['Mod+Shift+Z', 'Mod+Y'],
      enabled: () =>
        !isOverhanging() && activeDocument().history.index < activeDocument().history.steps.length - 1,
      run: redo,
    },
  ]),
  ...inSection('clipboard', [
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
      run: () => afterDrop(startPaste),
    },
    {
      id: 'edit.pasteInPlace',
      title: 'Paste in place',
      shortcuts: ['Mod+Shift+V'],
      enabled: canPaste,
      run: () => afterDrop(pasteInPlace),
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
  ...inSection('selection', [
    {
      id: 'edit.selectAll',
      title: 'Select all',
      shortcuts: ['Mod+A'],
      enabled: worksOnCells,
      run: () => afterDrop(() => runSelect(everyCell)),
    },
    {
      id: 'edit.selectNone',
      title: 'Select none',
      shortcuts: ['Mod+Shift+A', 'Escape'],
      enabled: () => isPasting() || (hasSelection() && activeDocument().selectedObjects.length === 0),
      run: () => (isPasting() ? cancelPaste() : afterDrop(() => setSelection(null))),
    },
    {
      id: 'edit.invertSelection',
      title: 'Invert selection',
      shortcuts: ['Mod+I'],
      enabled: hasSelectedCells,
      run: () => afterDrop(invertSelection),
    },
    {
      id: 'edit.crop',
      title: 'Crop to selection',
      icon: Crop,
      enabled: hasSelection,
      run: () => afterDrop(cropToSelection),
    },
  ]),
  ...inSection('turn', [
    // These two icons are named after their mirror line.
    turnCommand('flipX', 'Flip horizontally', FlipVertical2, 'X'),
    turnCommand('flipY', 'Flip vertically', FlipHorizontal2, 'Y'),
    turnCommand('clockwise', 'Rotate clockwise', RotateCw, 'Z'),
    turnCommand('anticlockwise', 'Rotate anticlockwise', RotateCcw, 'Shift+Z'),
  ]),
]
