import { Eraser, MousePointerClick, Play, RotateCcw, Route, TriangleAlert } from 'lucide-react'
import type { Point } from '../../shared/level/geometry'
import type { Command } from '../editor/commands/command'
import { refreshCommands } from '../editor/commands/commandStatus'
import { activeDocument, currentLevel } from '../editor/documents/documents'
import { usePointer } from '../editor/pointer'
import { revealTab } from '../editor/sidebar'
import { notify } from '../widgets/notify'
import { useOverlays } from './overlays'
import { playAgain, playLevel, stopPlaying } from './playLevel'
import { isPlaying, usePlay } from './playState'
import { showMe } from './showMe'

usePlay.subscribe(
  (now, before) => (!now.tally !== !before.tally || now.trail !== before.trail) && refreshCommands(),
)

function atPointer(run: (cell: Point) => void | Promise<void>): Command['run'] {
  return () => {
    const { hovered } = usePointer.getState()
    return hovered ? run(hovered) : void notify('Point at a cell, then press the shortcut')
  }
}

function overlayCommand(
  name: keyof ReturnType<typeof useOverlays.getState>,
  description: Pick<Command, 'id' | 'title'> & Partial<Command>,
): Command {
  return {
    menu: 'Play',
    section: 'overlays',
    checked: () => useOverlays.getState()[name],
    run: () => useOverlays.setState((overlays) => ({ [name]: !overlays[name] })),
    ...description,
  }
}

export const playCommands: readonly Command[] = [
  {
    id: 'play.toggle',
    title: 'Play',
    menu: 'Play',
    section: 'play',
    icon: Play,
    shortcuts: ['G', 'F5'],
    checked: isPlaying,
    run: () => (isPlaying() ? stopPlaying() : playLevel()),
  },
  {
    id: 'play.fromPointer',
    title: 'Play from the pointer',
    menu: 'Play',
    section: 'play',
    icon: MousePointerClick,
    shortcuts: ['Shift+G', 'Shift+F5'],
    run: atPointer((from) => playLevel({ from })),
  },
  {
    id: 'play.again',
    title: 'Play again',
    menu: 'Play',
    section: 'play',
    icon: RotateCcw,
    enabled: isPlaying,
    run: playAgain,
  },
  {
    id: 'play.clearTrail',
    title: 'Clear the trail',
    menu: 'Play',
    section: 'play',
    icon: Eraser,
    shortcuts: ['Escape'],
    enabled: () => usePlay.getState().trail?.documentId === activeDocument().id,
    run: () => usePlay.setState({ trail: null }),
  },
  {
    id: 'play.problems',
    title: 'Show problems',
    menu: 'Play',
    section: 'check',
    icon: TriangleAlert,
    run: () => revealTab('problems'),
  },
  {
    id: 'play.showMe',
    title: 'Show me the way to the pointer',
    menu: 'Play',
    section: 'check',
    icon: Route,
    shortcuts: ['Alt+G'],
    run: atPointer(showMe),
  },
  overlayCommand('reachable', { id: 'play.reachable', title: 'Reachable cells', shortcuts: ['K'] }),
  overlayCommand('walkable', { id: 'play.walkable', title: 'Walkable cells', shortcuts: ['Shift+K'] }),
  overlayCommand('jumpArc', {
    id: 'play.jumpArc',
    title: 'Jump arc',
    shortcuts: ['J'],
    enabled: () => currentLevel().mode === 'platform',
  }),
  overlayCommand('problems', { id: 'play.problemMarks', title: 'Problem marks' }),
]
