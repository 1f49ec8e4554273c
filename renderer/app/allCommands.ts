import { viewCommands } from '../canvas/viewCommands'
import type { Command } from '../editor/commands/command'
import { fileCommands } from '../files/fileCommands'
import { helpCommands } from '../help/helpCommands'
import { layerCommands } from '../layers/layerCommands'
import { levelCommands } from '../levels/levelCommands'
import { objectCommands } from '../objects/objectCommands'
import { toolCommands } from '../painting/toolCommands'
import { playCommands } from '../play/playCommands'
import { safetyCommands } from '../recovery/safetyCommands'
import { editCommands } from '../selection/editCommands'
import { afterDrop } from '../selection/overhang'
import { windowCommands } from '../shell/windowCommands'
import { tilesetCommands } from '../tilesets/tilesetCommands'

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
