import { Eraser, Gamepad2, MousePointerClick, Play, RotateCcw, Route, TriangleAlert } from 'lucide-react'
import type { Point } from '../../shared/level/geometry'
import { defineCommands, inSection, switching, type Command } from '../editor/commands/command'
import type { Editor } from '../editor/Editor'
import { pointerState } from '../editor/pointer'
import { revealTab } from '../editor/sidebar'
import { notify } from '../widgets/notify'
import { overlaysState } from './overlays'
import { playAgain, playGame, playLevel, stopPlaying } from './playLevel'
import { isPlaying, playState } from './playState'
import { showMe } from './problems/showMe'

function atPointer(run: (editor: Editor, cell: Point) => void | Promise<void>): Command['run'] {
  return (editor) => {
    const { hovered } = editor.get(pointerState)
    return hovered ? run(editor, hovered) : void notify('Point at a cell, then press the shortcut')
  }
}

function overlayCommand<const Id extends string>(
  name: keyof ReturnType<typeof overlaysState.initial>,
  description: Pick<Command<Id>, 'id' | 'title' | 'shortcuts' | 'enabled'>,
): Command<Id> {
  return {
    menu: 'Play',
    section: 'overlays',
    ...switching(overlaysState, name),
    ...description,
  }
}

export const playCommands = defineCommands([
  ...inSection('Play', 'play', [
    {
      id: 'play.toggle',
      title: 'Play',
      icon: Play,
      shortcuts: ['G', 'F5'],
      checked: isPlaying,
      run: (editor) => (isPlaying(editor) ? stopPlaying(editor) : playLevel(editor)),
    },
    {
      id: 'play.game',
      title: 'Play the whole game',
      icon: Gamepad2,
      needsProject: true,
      enabled: (editor) => editor.project.value !== null,
      run: (editor) => playGame(editor),
    },
    {
      id: 'play.fromPointer',
      title: 'Play from the pointer',
      icon: MousePointerClick,
      shortcuts: ['Shift+G', 'Shift+F5'],
      run: atPointer((editor, from) => playLevel(editor, { from })),
    },
    {
      id: 'play.again',
      title: 'Play again',
      icon: RotateCcw,
      enabled: isPlaying,
      run: playAgain,
    },
    {
      id: 'play.clearTrail',
      title: 'Clear the trail',
      icon: Eraser,
      shortcuts: ['Escape'],
      enabled: (editor) => editor.get(playState).trail?.documentId === editor.document.id,
      run: (editor) => editor.set(playState, { trail: null }),
    },
  ]),
  ...inSection('Play', 'check', [
    {
      id: 'play.problems',
      title: 'Show problems',
      icon: TriangleAlert,
      run: (editor) => revealTab(editor, 'problems'),
    },
    {
      id: 'play.showMe',
      title: 'Show me the way to the pointer',
      icon: Route,
      shortcuts: ['Alt+G'],
      run: atPointer(showMe),
    },
  ]),
  overlayCommand('reachable', { id: 'play.reachable', title: 'Reachable cells', shortcuts: ['K'] }),
  overlayCommand('walkable', { id: 'play.walkable', title: 'Walkable cells', shortcuts: ['Shift+K'] }),
  overlayCommand('jumpArc', {
    id: 'play.jumpArc',
    title: 'Jump arc',
    shortcuts: ['J'],
    enabled: (editor) => editor.level.mode === 'platform',
  }),
  overlayCommand('route', { id: 'play.route', title: 'Easiest route', shortcuts: ['Shift+J'] }),
  overlayCommand('problems', { id: 'play.problemMarks', title: 'Problem marks' }),
])
