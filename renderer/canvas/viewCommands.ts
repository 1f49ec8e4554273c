import {
  ChevronLeft,
  ChevronRight,
  Grid3x3,
  Maximize,
  Minus,
  Plus,
  Repeat,
  RotateCw,
  Blend,
} from 'lucide-react'
import { fitCamera, zoomCamera } from '../../shared/views/camera'
import { TOWER_COLUMN_WIDTH } from '../../shared/views/towerView'
import { VIEW_IDS, VIEW_TITLES } from '../../shared/views/viewId'
import { moveCamera } from '../editor/cameras'
import type { Command } from '../editor/commands/command'
import { currentLevel, editLevel } from '../editor/documents/documents'
import { setPaneCount, shownViews, showView, usePanes } from '../editor/panes'
import { reducedMotion } from './reducedMotion'
import { PANE_LAYOUTS, VIEW_ICONS } from './viewIcons'

/** Zoom steps by √2, so that every other step is a power of two and pixel art is exact. */
const STEPS_PER_DOUBLING = 2

function zoomTo(choose: (zoom: number) => number): void {
  moveCamera(usePanes.getState().active, (view, camera) =>
    zoomCamera(view, camera, choose(camera.zoom), { x: camera.width / 2, y: camera.height / 2 }),
  )
}

function stepZoom(direction: 1 | -1): void {
  zoomTo((zoom) => 2 ** ((Math.round(Math.log2(zoom) * STEPS_PER_DOUBLING) + direction) / STEPS_PER_DOUBLING))
}

function turnTower(columns: number): void {
  moveCamera('tower', (_view, camera) => ({ ...camera, x: camera.x + columns * TOWER_COLUMN_WIDTH }))
}

function toggle(setting: 'grid' | 'repeats' | 'spin'): Pick<Command, 'checked' | 'run'> {
  return {
    checked: () => usePanes.getState()[setting],
    run: () => usePanes.setState((panes) => ({ [setting]: !panes[setting] })),
  }
}

const towerIsShown = (): boolean => shownViews().includes('tower')

const commands: readonly Omit<Command, 'menu'>[] = [
  ...VIEW_IDS.map((id, i) => ({
    id: `view.${id}`,
    title: `${VIEW_TITLES[id]} view`,
    section: 'views',
    icon: VIEW_ICONS[id],
    shortcuts: [String(i + 1)],
    checked: () => usePanes.getState().active === id,
    run: () => showView(id),
  })),
  ...PANE_LAYOUTS.map(({ count, title, icon, shortcut }) => ({
    id: `view.panes${count}`,
    title,
    section: 'panes',
    icon,
    shortcuts: [shortcut],
    checked: () => usePanes.getState().count === count,
    run: () => setPaneCount(count),
  })),
  {
    id: 'view.zoomIn',
    title: 'Zoom in',
    section: 'zoom',
    icon: Plus,
    shortcuts: ['Mod+=', '=', '+'],
    run: () => stepZoom(1),
  },
  {
    id: 'view.zoomOut',
    title: 'Zoom out',
    section: 'zoom',
    icon: Minus,
    shortcuts: ['Mod+-', '-'],
    run: () => stepZoom(-1),
  },
  {
    id: 'view.actualSize',
    title: 'Actual size',
    section: 'zoom',
    shortcuts: ['Mod+0'],
    run: () => zoomTo(() => 1),
  },
  {
    id: 'view.fit',
    title: 'Fit the level',
    section: 'zoom',
    icon: Maximize,
    shortcuts: ['Mod+/'],
    run: () => shownViews().forEach((id) => moveCamera(id, fitCamera)),
  },
  { id: 'view.grid', title: 'Grid', section: 'show', icon: Grid3x3, shortcuts: ['Mod+G'], ...toggle('grid') },
  {
    id: 'view.shadows',
    title: 'Shadows',
    section: 'show',
    icon: Blend,
    shortcuts: ['Shift+S'],
    checked: () => currentLevel().shadows.enabled,
    run: () =>
      editLevel('Switch shadows', (level) => ({
        ...level,
        shadows: { ...level.shadows, enabled: !level.shadows.enabled },
      })),
  },
  {
    id: 'view.repeats',
    title: 'Repeat a wrapped level',
    section: 'show',
    icon: Repeat,
    ...toggle('repeats'),
  },
  {
    id: 'view.turnLeft',
    title: 'Turn left',
    section: 'tower',
    icon: ChevronLeft,
    shortcuts: ['['],
    enabled: towerIsShown,
    run: () => turnTower(-1),
  },
  {
    id: 'view.turnRight',
    title: 'Turn right',
    section: 'tower',
    icon: ChevronRight,
    shortcuts: [']'],
    enabled: towerIsShown,
    run: () => turnTower(1),
  },
  {
    id: 'view.spin',
    title: 'Spin',
    section: 'tower',
    icon: RotateCw,
    shortcuts: ['8'],
    enabled: () => towerIsShown() && !reducedMotion().matches,
    ...toggle('spin'),
  },
]

export const viewCommands: readonly Command[] = commands.map((command) => ({ ...command, menu: 'View' }))
