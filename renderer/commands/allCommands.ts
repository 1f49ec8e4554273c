import type { Command } from '../registry/command'
import { afterDrop } from '../tools/selection/overhang'
import { editCommands } from './editCommands'
import { fileCommands } from './fileCommands'
import { helpCommands } from './helpCommands'
import { layerCommands } from './layerCommands'
import { levelCommands } from './levelCommands'
import { objectCommands } from './objectCommands'
import { playCommands } from './playCommands'
import { safetyCommands } from './safetyCommands'
import { tilesetCommands } from './tilesetCommands'
import { toolCommands } from './toolCommands'
import { viewCommands } from './viewCommands'
import { windowCommands } from './windowCommands'

/** Commands that write, close or rebuild the level first ask about a selection that hangs outside it. */
function droppingOverhang(command: Command): Command {
  const drops =
    ['Layer', 'Object', 'Level'].includes(command.menu) || /^file\.(save|export|close)/.test(command.id)
  return drops ? { ...command, run: () => afterDrop(() => command.run()) } : command
}

/** In the menus' order. */
export const ALL_COMMANDS: readonly Command[] = [
  ...levelCommands,
  ...fileCommands,
  ...safetyCommands,
  ...editCommands,
  ...objectCommands,
  ...toolCommands,
  ...layerCommands,
  ...tilesetCommands,
  ...viewCommands,
  ...windowCommands,
  ...playCommands,
  ...helpCommands,
].map(droppingOverhang)
