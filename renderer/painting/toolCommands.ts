import { Dices, SquareSplitHorizontal, SquareSplitVertical, type LucideIcon } from 'lucide-react'
import { TOOL_SECTIONS } from '../app/tools'
import { chooseTool, useActiveTool } from '../editor/activeTool'
import type { Command } from '../editor/commands/command'
import { refreshCommands } from '../editor/commands/commandStatus'
import { useBrush } from './brush'

useBrush.subscribe(refreshCommands)

function brushSwitch(
  setting: 'random' | 'mirrorX' | 'mirrorY',
  title: string,
  icon: LucideIcon,
  key: string,
): Command {
  return {
    id: `brush.${setting}`,
    title,
    menu: 'Tools',
    section: 'brush',
    icon,
    shortcuts: [key],
    checked: () => useBrush.getState()[setting],
    run: () => useBrush.setState((brush) => ({ [setting]: !brush[setting] })),
  }
}

export const toolCommands: readonly Command[] = [
  ...TOOL_SECTIONS.flatMap((tools, section) =>
    tools.map(({ id, title, icon, shortcut }): Command => ({
      id: `tool.${id}`,
      title,
      menu: 'Tools',
      section: `tools ${section}`,
      icon,
      shortcuts: shortcut ? [shortcut] : [],
      checked: () => useActiveTool.getState().toolId === id,
      run: () => chooseTool(id),
    })),
  ),
  brushSwitch('random', 'Random tiles', Dices, 'D'),
  brushSwitch('mirrorX', 'Mirror left and right', SquareSplitHorizontal, 'Shift+X'),
  brushSwitch('mirrorY', 'Mirror top and bottom', SquareSplitVertical, 'Shift+Y'),
]
