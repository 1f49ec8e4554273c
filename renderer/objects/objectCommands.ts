import {
  Boxes,
  BringToFront,
  ClipboardPaste,
  Copy,
  CopyPlus,
  FlipHorizontal2,
  FlipVertical2,
  Magnet,
  RotateCcw,
  RotateCw,
  Scissors,
  Search,
  SendToBack,
  Spline,
  Trash2,
  type LucideIcon,
} from 'lucide-react'
import { addLayer } from '../../shared/edit/layers/addLayer'
import { placeAtTop } from '../../shared/edit/layers/layerPlace'
import { moveObjectsToLayer } from '../../shared/edit/objects/arrangeObjects'
import { findObjects } from '../../shared/edit/objects/findObjects'
import { findLayer } from '../../shared/level/layerTree'
import { chooseTool } from '../editor/activeTool'
import type { Command } from '../editor/commands/command'
import { refreshCommands } from '../editor/commands/commandStatus'
import { activeDocument, currentLevel } from '../editor/documents/documents'
import { openDialog } from '../widgets/dialogs'
import { FindObjectDialog } from './FindObjectDialog'
import { MoveToLayerDialog, type LayerChoice } from './MoveToLayerDialog'
import {
  deleteObjectsOrPoint,
  duplicateSelected,
  flipObjects,
  goToObject,
  nudge,
  restack,
  rotateObjects,
  selectAllObjects,
} from './objectActions'
import { copySelected, cutSelected, pasteCopied, useObjectClipboard } from './objectClipboard'
import { isObjectTool, SELECT_OBJECTS_ID, useObjectSettings } from './objectSettings'
import { editObjects, selectedIds, selectedPolygon, selectObjects, useObjectWork } from './objectWork'
import { finishSketch, removeLastPoint, useSketch } from './tools/sketch'
import { TypesDialog } from './types/TypesDialog'

type Entry = Omit<Command, 'menu' | 'section'>

useObjectSettings.subscribe(refreshCommands)
useObjectWork.subscribe((now, before) => now.editsPoints !== before.editsPoints && refreshCommands())

const hasSelected = (): boolean => selectedIds().length > 0
const isSketching = (): boolean => useSketch.getState().sketch !== null
const canPaste = (): boolean => useObjectClipboard.getState().copied !== null

function worksOnObjects(): boolean {
  const { target } = activeDocument()
  return isObjectTool() || (target !== 'auto' && findLayer(currentLevel(), target)?.layer.type === 'objects')
}

function inSection(section: string, entries: readonly Entry[]): Command[] {
  return entries.map((entry) => ({ ...entry, id: `objects.${entry.id}`, menu: 'Object', section }))
}

function onSelected(id: string, title: string, key: string, run: () => void, icon?: LucideIcon): Entry {
  return { id, title, icon, shortcuts: [key], enabled: hasSelected, run }
}

function setting(name: 'snap' | 'showNames'): Pick<Command, 'checked' | 'run'> {
  return {
    checked: () => useObjectSettings.getState()[name],
    run: () => useObjectSettings.setState((settings) => ({ [name]: !settings[name] })),
  }
}

function togglePoints(): void {
  const editsPoints = !useObjectWork.getState().editsPoints
  chooseTool(SELECT_OBJECTS_ID)
  useObjectWork.setState({ editsPoints, point: null })
}

async function moveToLayer(): Promise<void> {
  const from = findObjects(currentLevel(), selectedIds())[0]!.placed.layer.id
  const chosen = await openDialog<LayerChoice, { from: number }>(MoveToLayerDialog, { from })
  if (chosen === undefined) return
  editObjects('Move to layer', (level) =>
    chosen === 'new'
      ? moveObjectsToLayer(
          addLayer(level, 'objects', placeAtTop(level, null)),
          selectedIds(),
          level.nextLayerId,
        )
      : moveObjectsToLayer(level, selectedIds(), chosen),
  )
}

/** Starts on the selected object's type. */
function editTypes(): Promise<void> {
  const [first] = findObjects(currentLevel(), selectedIds())
  return openDialog(TypesDialog, { typeName: first?.object.className })
}

async function findObject(): Promise<void> {
  const id = await openDialog<number>(FindObjectDialog)
  if (id !== undefined) goToObject(id)
}

const NUDGES = Object.entries({ Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] } as const).flatMap(
  ([way, [x, y]]) => [
    onSelected(`nudge${way}`, `Nudge ${way.toLowerCase()}`, `Arrow${way}`, () => nudge({ x, y }, 'pixel')),
    onSelected(`step${way}`, `Nudge a cell ${way.toLowerCase()}`, `Shift+Arrow${way}`, () =>
      nudge({ x, y }, 'cell'),
    ),
  ],
)

export const objectCommands: readonly Command[] = [
  ...inSection('level', [
    { id: 'types', title: 'Object types and enums…', icon: Boxes, run: editTypes },
    { id: 'find', title: 'Find object…', icon: Search, shortcuts: ['Mod+F'], run: findObject },
    {
      id: 'snap',
      title: 'Snap objects to the grid',
      icon: Magnet,
      shortcuts: ['Mod+Shift+G'],
      ...setting('snap'),
    },
    { id: 'showNames', title: 'Show object names', ...setting('showNames') },
  ]),
  ...inSection('clipboard', [
    onSelected('cut', 'Cut objects', 'Mod+X', cutSelected, Scissors),
    onSelected('copy', 'Copy objects', 'Mod+C', copySelected, Copy),
    {
      id: 'paste',
      title: 'Paste objects',
      icon: ClipboardPaste,
      shortcuts: ['Mod+V'],
      enabled: canPaste,
      run: () => pasteCopied('pointer'),
    },
    {
      id: 'pasteInPlace',
      title: 'Paste objects in place',
      shortcuts: ['Mod+Shift+V'],
      enabled: canPaste,
      run: () => pasteCopied('inPlace'),
    },
    onSelected('duplicate', 'Duplicate objects', 'Mod+D', duplicateSelected, CopyPlus),
    {
      id: 'delete',
      title: 'Delete objects',
      icon: Trash2,
      shortcuts: ['Delete', 'Backspace'],
      enabled: () => hasSelected() || isSketching(),
      run: () => (isSketching() ? removeLastPoint() : deleteObjectsOrPoint()),
    },
  ]),
  ...inSection('selection', [
    {
      id: 'selectAll',
      title: 'Select all objects',
      shortcuts: ['Mod+A'],
      enabled: worksOnObjects,
      run: selectAllObjects,
    },
    {
      id: 'selectNone',
      title: 'Select no objects',
      shortcuts: ['Mod+Shift+A', 'Escape'],
      enabled: hasSelected,
      run: () => (useObjectWork.getState().editsPoints ? togglePoints() : selectObjects([])),
    },
    {
      id: 'editPoints',
      title: 'Edit points',
      icon: Spline,
      shortcuts: ['Shift+V'],
      enabled: () => selectedPolygon() !== null,
      checked: () => useObjectWork.getState().editsPoints,
      run: togglePoints,
    },
    {
      id: 'finish',
      title: 'Finish polygon or polyline',
      shortcuts: ['Enter'],
      // From the keyboard, Enter adds a point, and finishes on the last one.
      enabled: () => useSketch.getState().sketch?.byKeyboard === false,
      run: () => finishSketch(),
    },
  ]),
  // The icons are named after the line that they mirror across.
  ...inSection('turn', [
    onSelected('flipX', 'Flip objects horizontally', 'X', () => flipObjects('x'), FlipVertical2),
    onSelected('flipY', 'Flip objects vertically', 'Y', () => flipObjects('y'), FlipHorizontal2),
    onSelected('clockwise', 'Rotate objects clockwise', 'Z', () => rotateObjects(90), RotateCw),
    onSelected(
      'anticlockwise',
      'Rotate objects anticlockwise',
      'Shift+Z',
      () => rotateObjects(-90),
      RotateCcw,
    ),
  ]),
  ...inSection('order', [
    onSelected('raise', 'Raise objects', 'PageUp', () => restack('raise'), BringToFront),
    onSelected('lower', 'Lower objects', 'PageDown', () => restack('lower'), SendToBack),
    onSelected('top', 'Raise objects to the top', 'Home', () => restack('top')),
    onSelected('bottom', 'Lower objects to the bottom', 'End', () => restack('bottom')),
    { id: 'moveToLayer', title: 'Move objects to layer…', enabled: hasSelected, run: moveToLayer },
  ]),
  ...inSection(
    'nudge',
    NUDGES.map((entry) => ({ ...entry, unlisted: true })),
  ),
]
