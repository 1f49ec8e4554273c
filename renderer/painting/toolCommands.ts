import { Dices, SquareSplitHorizontal, SquareSplitVertical, type LucideIcon } from 'lucide-react'
import { switching, type Command } from '../editor/commands/command'
import type { Tool } from '../editor/tool'
import { brushState } from './brush'

function brushSwitch(
  setting: 'random' | 'mirrorX' | 'mirrorY',
  title: string,
  icon: LucideIcon,
  key: string,
): Command<`brush.${typeof setting}`> {
  return {
    id: `brush.${setting}`,
    title,
    menu: 'Tools',
    section: 'brush',
    icon,
    shortcuts: [key],
    ...switching(brushState, setting),
  }
}

export const toolCommands = (
  sections: readonly (readonly Tool[])[],
): Command<`tool.${string}` | ReturnType<typeof brushSwitch>['id']>[] => [
  ...sections.flatMap((tools, section) =>
    tools.map(({ id, title, icon, shortcut }): Command<`tool.${string}`> => ({
      id: `tool.${id}`,
      title,
      menu: 'Tools',
      section: `tools ${section}`,
      icon,
      shortcuts: shortcut ? [shortcut] : [],
      checked: (editor) => editor.tools.active.id === id,
      run: (editor) => editor.tools.choose(id),
    })),
  ),
  brushSwitch('random', 'Random tiles', Dices, 'D'),
  brushSwitch('mirrorX', 'Mirror left and right', SquareSplitHorizontal, 'Shift+X'),
  brushSwitch('mirrorY', 'Mirror top and bottom', SquareSplitVertical, 'Shift+Y'),
]
