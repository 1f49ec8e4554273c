import {
  Blend,
  ChevronLeft,
  ChevronRight,
  Grid3x3,
  Hash,
  Maximize,
  Minus,
  MountainSnow,
  Plus,
  Repeat,
  RotateCw,
  ScissorsLineDashed,
} from 'lucide-react'
import { highestHeight, isFlat } from '../../shared/level/heights'
import { usesParallax } from '../../shared/level/parallax'
import { towerLookOf } from '../../shared/level/towerLook'
import { fitCamera, zoomCamera } from '../../shared/views/camera'
import { canTurn, VIEW_IDS, VIEWS, type ViewId } from '../../shared/views/viewId'
import { moveCamera, turnView } from '../editor/cameras'
import { defineCommands, switching, type Command } from '../editor/commands/command'
import { ceilingOf, setCeiling } from '../editor/cutaway'
import type { Editor } from '../editor/Editor'
import { panesState, setPaneCount, shownViews, showView, type PaneCount } from '../editor/panes'
import { reducedMotion } from './reducedMotion'
import { PANE_LAYOUTS, VIEW_CONTROLS } from './viewControls'

/** Zoom steps by √2, so that every other step is a power of two and pixel art is exact. */
const STEPS_PER_DOUBLING = 2

function zoomTo(editor: Editor, choose: (zoom: number) => number): void {
  moveCamera(editor, editor.get(panesState).active, (view, camera) =>
    zoomCamera(view, camera, choose(camera.zoom), { x: camera.width / 2, y: camera.height / 2 }),
  )
}

function stepZoom(editor: Editor, direction: 1 | -1): void {
  zoomTo(
    editor,
    (zoom) => 2 ** ((Math.round(Math.log2(zoom) * STEPS_PER_DOUBLING) + direction) / STEPS_PER_DOUBLING),
  )
}

/** The active view, or else the first on show that can turn, the tower before the others. */
function viewToTurn(editor: Editor): ViewId | undefined {
  const shown = shownViews(editor)
  return [editor.get(panesState).active, ...shown.filter((id) => VIEWS[id].round), ...shown].find(canTurn)
}

function turn(editor: Editor, steps: number): void {
  const id = viewToTurn(editor)!
  if (VIEWS[id].round)
    return moveCamera(editor, id, (_view, camera) => ({
      ...camera,
      x: camera.x + steps * towerLookOf(editor.level).columnWidth,
    }))
  editor.gesture.cancel()
  turnView(editor, id, steps)
}

const hasHeights = (editor: Editor): boolean => !isFlat(editor.level)

const towerIsShown = (editor: Editor): boolean => shownViews(editor).some((id) => VIEWS[id].round)

export const viewCommands = defineCommands([
  ...VIEW_IDS.map((id): Command<`view.${ViewId}`> => ({
    id: `view.${id}`,
    title: `${VIEWS[id].title} view`,
    menu: 'View',
    section: 'views',
    icon: VIEW_CONTROLS[id].icon,
    shortcuts: VIEW_CONTROLS[id].shortcuts,
    checked: (editor) => editor.get(panesState).active === id,
    run: (editor) => showView(editor, id),
  })),
  ...PANE_LAYOUTS.map(({ count, title, icon, shortcut }): Command<`view.panes${PaneCount}`> => ({
    id: `view.panes${count}`,
    title,
    menu: 'View',
    section: 'panes',
    icon,
    shortcuts: [shortcut],
    checked: (editor) => editor.get(panesState).count === count,
    run: (editor) => setPaneCount(editor, count),
  })),
  {
    id: 'view.zoomIn',
    title: 'Zoom in',
    menu: 'View',
    section: 'zoom',
    icon: Plus,
    shortcuts: ['Mod+=', '=', '+'],
    run: (editor) => stepZoom(editor, 1),
  },
  {
    id: 'view.zoomOut',
    title: 'Zoom out',
    menu: 'View',
    section: 'zoom',
    icon: Minus,
    shortcuts: ['Mod+-', '-'],
    run: (editor) => stepZoom(editor, -1),
  },
  {
    id: 'view.actualSize',
    title: 'Actual size',
    menu: 'View',
    section: 'zoom',
    shortcuts: ['Mod+0'],
    run: (editor) => zoomTo(editor, () => 1),
  },
  {
    id: 'view.fit',
    title: 'Fit the level',
    menu: 'View',
    section: 'zoom',
    icon: Maximize,
    shortcuts: ['Mod+/'],
    run: (editor) => shownViews(editor).forEach((id) => moveCamera(editor, id, fitCamera)),
  },
  {
    id: 'view.grid',
    title: 'Grid',
    menu: 'View',
    section: 'show',
    icon: Grid3x3,
    shortcuts: ['Mod+G'],
    ...switching(panesState, 'grid'),
  },
  {
    id: 'view.shadows',
    title: 'Shadows',
    menu: 'View',
    section: 'show',
    icon: Blend,
    shortcuts: ['Shift+S'],
    checked: (editor) => editor.level.shadows.enabled,
    run: (editor) =>
      editor.edit('Switch shadows', (level) => ({
        ...level,
        shadows: { ...level.shadows, enabled: !level.shadows.enabled },
      })),
  },
  {
    id: 'view.contours',
    title: 'Contours',
    menu: 'View',
    section: 'show',
    icon: MountainSnow,
    enabled: hasHeights,
    ...switching(panesState, 'contours'),
  },
  {
    id: 'view.heightNumbers',
    title: 'Height numbers',
    menu: 'View',
    section: 'show',
    icon: Hash,
    enabled: hasHeights,
    ...switching(panesState, 'heightNumbers'),
  },
  {
    id: 'view.cutaway',
    title: 'Cut away above a height',
    menu: 'View',
    section: 'show',
    icon: ScissorsLineDashed,
    enabled: (editor) => !isFlat(editor.level) || ceilingOf(editor) !== undefined,
    checked: (editor) => ceilingOf(editor) !== undefined,
    run: (editor) =>
      setCeiling(
        editor,
        ceilingOf(editor) === undefined ? Math.floor(highestHeight(editor.level) / 2) : undefined,
      ),
  },
  {
    id: 'view.repeats',
    title: 'Repeat a wrapped level',
    menu: 'View',
    section: 'show',
    icon: Repeat,
    ...switching(panesState, 'repeats'),
  },
  {
    id: 'view.parallax',
    title: 'Move parallax layers',
    menu: 'View',
    section: 'show',
    enabled: (editor) => usesParallax(editor.level),
    ...switching(panesState, 'parallax'),
  },
  {
    id: 'view.turnLeft',
    title: 'Turn left',
    menu: 'View',
    section: 'turn',
    icon: ChevronLeft,
    shortcuts: ['['],
    enabled: (editor) => viewToTurn(editor) !== undefined,
    run: (editor) => turn(editor, -1),
  },
  {
    id: 'view.turnRight',
    title: 'Turn right',
    menu: 'View',
    section: 'turn',
    icon: ChevronRight,
    shortcuts: [']'],
    enabled: (editor) => viewToTurn(editor) !== undefined,
    run: (editor) => turn(editor, 1),
  },
  {
    id: 'view.spin',
    title: 'Spin',
    menu: 'View',
    section: 'turn',
    icon: RotateCw,
    shortcuts: ['8'],
    enabled: (editor) => towerIsShown(editor) && !reducedMotion().matches,
    ...switching(panesState, 'spin'),
  },
])
