import {
  Boxes,
  BringToFront,
  ClipboardPaste,
  Copy,
  CopyPlus,
  FlipHorizontal2,
  FlipVertical2,
  Gauge,
  Link2,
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
import { defineCommands, inSection, switching, type Command, type Entry } from '../editor/commands/command'
import { targetLayer } from '../editor/documents/levelDocument'
import type { Editor } from '../editor/Editor'
import { openDialog } from '../widgets/dialogs'
import { FindObjectDialog } from './fields/ObjectList'
import { startLinking, startTuning } from './links/pointAtLinks'
import { MoveToLayerDialog, type LayerChoice } from './MoveToLayerDialog'
import {
  deleteObjectsOrPoint,
  duplicateSelected,
  flipObjects,
  nudge,
  restack,
  rotateObjects,
  selectAllObjects,
} from './objectActions'
import { copySelected, cutSelected, objectClipboardState, pasteCopied } from './objectClipboard'
import { objectSettingsState, SELECT_OBJECTS_ID } from './objectSettings'
import { editObjects, objectWorkState, selectedIds, selectedPolygon, selectObjects } from './objectWork'
import { goToTarget, type Target } from './references'
import { finishSketch, removeLastPoint, sketchState } from './tools/sketch'
import { TypesDialog } from './types/TypesDialog'

const hasSelected = (editor: Editor): boolean => selectedIds(editor).length > 0
const isSketching = (editor: Editor): boolean => editor.get(sketchState).sketch !== null
const canPaste = (editor: Editor): boolean => editor.get(objectClipboardState).copied !== null

function worksOnObjects(editor: Editor): boolean {
  return editor.tools.isFrom('objects') || targetLayer(editor.document)?.type === 'objects'
}

function onSelected<const Name extends string>(
  name: Name,
  title: string,
  key: string,
  run: Command['run'],
  icon?: LucideIcon,
): Entry<`objects.${Name}`> {
  return { id: `objects.${name}`, title, icon, shortcuts: [key], enabled: hasSelected, run }
}

function togglePoints(editor: Editor): void {
  const editsPoints = !editor.get(objectWorkState).editsPoints
  editor.tools.choose(SELECT_OBJECTS_ID)
  editor.set(objectWorkState, { editsPoints, point: null })
}

async function moveToLayer(editor: Editor): Promise<void> {
  const from = findObjects(editor.level, selectedIds(editor))[0]!.placed.layer.id
  const chosen = await openDialog<LayerChoice, { from: number }>(MoveToLayerDialog, { from })
  if (chosen === undefined) return
  editObjects(editor, 'Move to layer', (level) =>
    chosen === 'new'
      ? moveObjectsToLayer(
          addLayer(level, 'objects', placeAtTop(level, null)),
          selectedIds(editor),
          level.nextLayerId,
        )
      : moveObjectsToLayer(level, selectedIds(editor), chosen),
  )
}

/** Starts on the selected object's type. */
function editTypes(editor: Editor): Promise<void> {
  const [first] = findObjects(editor.level, selectedIds(editor))
  return openDialog(TypesDialog, { typeName: first?.object.className })
}

async function findObject(editor: Editor): Promise<void> {
  const target = await openDialog<Target>(FindObjectDialog)
  if (target) await goToTarget(editor, target)
}

const NUDGES = Object.entries({ Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] } as const).flatMap(
  ([way, [x, y]]) => [
    onSelected(`nudge${way}`, `Nudge ${way.toLowerCase()}`, `Arrow${way}`, (editor) =>
      nudge(editor, { x, y }, 'pixel'),
    ),
    onSelected(`step${way}`, `Nudge a cell ${way.toLowerCase()}`, `Shift+Arrow${way}`, (editor) =>
      nudge(editor, { x, y }, 'cell'),
    ),
  ],
)

export const objectCommands = defineCommands([
  ...inSection('Object', 'level', [
    { id: 'objects.types', title: 'Object types and enums…', icon: Boxes, run: editTypes },
    { id: 'objects.find', title: 'Find object…', icon: Search, shortcuts: ['Mod+F'], run: findObject },
    {
      id: 'objects.link',
      title: 'Link a switch or a teleport…',
      icon: Link2,
      shortcuts: ['Shift+L'],
      run: startLinking,
    },
    { id: 'objects.motion', title: 'Set a speed or a path…', icon: Gauge, run: startTuning },
    {
      id: 'objects.snap',
      title: 'Snap objects to the grid',
      icon: Magnet,
      shortcuts: ['Mod+Shift+G'],
      ...switching(objectSettingsState, 'snap'),
    },
    { id: 'objects.showNames', title: 'Show object names', ...switching(objectSettingsState, 'showNames') },
  ]),
  ...inSection('Object', 'clipboard', [
    onSelected('cut', 'Cut objects', 'Mod+X', cutSelected, Scissors),
    onSelected('copy', 'Copy objects', 'Mod+C', copySelected, Copy),
    {
      id: 'objects.paste',
      title: 'Paste objects',
      icon: ClipboardPaste,
      shortcuts: ['Mod+V'],
      enabled: canPaste,
      run: (editor) => pasteCopied(editor, 'pointer'),
    },
    {
      id: 'objects.pasteInPlace',
      title: 'Paste objects in place',
      shortcuts: ['Mod+Shift+V'],
      enabled: canPaste,
      run: (editor) => pasteCopied(editor, 'inPlace'),
    },
    onSelected('duplicate', 'Duplicate objects', 'Mod+D', duplicateSelected, CopyPlus),
    {
      id: 'objects.delete',
      title: 'Delete objects',
      icon: Trash2,
      shortcuts: ['Delete', 'Backspace'],
      enabled: (editor) => hasSelected(editor) || isSketching(editor),
      run: (editor) => (isSketching(editor) ? removeLastPoint(editor) : deleteObjectsOrPoint(editor)),
    },
  ]),
  ...inSection('Object', 'selection', [
    {
      id: 'objects.selectAll',
      title: 'Select all objects',
      shortcuts: ['Mod+A'],
      enabled: worksOnObjects,
      run: selectAllObjects,
    },
    {
      id: 'objects.selectNone',
      title: 'Select no objects',
      shortcuts: ['Mod+Shift+A', 'Escape'],
      enabled: hasSelected,
      run: (editor) =>
        editor.get(objectWorkState).editsPoints ? togglePoints(editor) : selectObjects(editor, []),
    },
    {
      id: 'objects.editPoints',
      title: 'Edit points',
      icon: Spline,
      shortcuts: ['Shift+V'],
      enabled: (editor) => selectedPolygon(editor) !== null,
      checked: (editor) => editor.get(objectWorkState).editsPoints,
      run: togglePoints,
    },
    {
      id: 'objects.finish',
      title: 'Finish polygon or polyline',
      shortcuts: ['Enter'],
      // From the keyboard, Enter adds a point, and finishes on the last one.
      enabled: (editor) => editor.get(sketchState).sketch?.byKeyboard === false,
      run: (editor) => finishSketch(editor),
    },
  ]),
  // The icons are named after the line that they mirror across.
  ...inSection('Object', 'turn', [
    onSelected(
      'flipX',
      'Flip objects horizontally',
      'X',
      (editor) => flipObjects(editor, 'x'),
      FlipVertical2,
    ),
    onSelected(
      'flipY',
      'Flip objects vertically',
      'Y',
      (editor) => flipObjects(editor, 'y'),
      FlipHorizontal2,
    ),
    onSelected('clockwise', 'Rotate objects clockwise', 'Z', (editor) => rotateObjects(editor, 90), RotateCw),
    onSelected(
      'anticlockwise',
      'Rotate objects anticlockwise',
      'Shift+Z',
      (editor) => rotateObjects(editor, -90),
      RotateCcw,
    ),
  ]),
  ...inSection('Object', 'order', [
    onSelected('raise', 'Raise objects', 'PageUp', (editor) => restack(editor, 'raise'), BringToFront),
    onSelected('lower', 'Lower objects', 'PageDown', (editor) => restack(editor, 'lower'), SendToBack),
    onSelected('top', 'Raise objects to the top', 'Home', (editor) => restack(editor, 'top')),
    onSelected('bottom', 'Lower objects to the bottom', 'End', (editor) => restack(editor, 'bottom')),
    { id: 'objects.moveToLayer', title: 'Move objects to layer…', enabled: hasSelected, run: moveToLayer },
  ]),
  ...inSection(
    'Object',
    'nudge',
    NUDGES.map((entry) => ({ ...entry, unlisted: true })),
  ),
])
