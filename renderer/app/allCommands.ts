import { viewCommands } from '../canvas/viewCommands'
import { conflictCommands } from '../conflicts/conflictCommands'
import { defineCommands, type Command } from '../editor/commands/command'
import { railSections } from '../editor/Toolbox'
import { fileCommands } from '../files/fileCommands'
import { heightCommands } from '../heights/heightCommands'
import { helpCommands } from '../help/helpCommands'
import { historyCommands } from '../history/historyCommands'
import { layerCommands } from '../layers/layerCommands'
import { levelCommands } from '../levels/levelCommands'
import { motionCommands } from '../motion/motionCommands'
import { objectCommands } from '../objects/objectCommands'
import { toolCommands } from '../painting/toolCommands'
import { playCommands } from '../play/playCommands'
import { playableCommands } from '../playable/playableCommands'
import { projectCommands } from '../project/projectCommands'
import { recoveryCommands } from '../recovery/recoveryCommands'
import { ruleCommands } from '../rules/ruleCommands'
import { afterDrop } from '../selection/overhang'
import { selectionCommands } from '../selection/selectionCommands'
import { windowCommands } from '../shell/windowCommands'
import { tilesetCommands } from '../tilesets/tilesetCommands'
import { towerCommands } from '../tower/towerCommands'
import { besideWorld, worldCommands } from '../world/worldCommands'
import { ALL_TOOLS } from './allTools'

/** Commands that write, close or rebuild the level first ask about a selection that hangs outside it. */
function droppingOverhang<Id extends string>(command: Command<Id>): Command<Id> {
  const drops =
    ['Layer', 'Object', 'Level'].includes(command.menu) ||
    command.id === 'play.makePlayable' ||
    /^file\.(save|export|close)/.test(command.id)
  return drops ? { ...command, run: (editor) => afterDrop(editor, () => command.run(editor)) } : command
}

/** In the menus' order. */
export const ALL_COMMANDS = defineCommands([
  ...levelCommands,
  ...towerCommands,
  ...fileCommands,
  ...projectCommands,
  ...recoveryCommands,
  ...conflictCommands,
  ...historyCommands,
  ...selectionCommands,
  ...objectCommands,
  ...motionCommands,
  ...toolCommands(railSections(ALL_TOOLS)),
  ...layerCommands,
  ...ruleCommands,
  ...heightCommands,
  ...tilesetCommands,
  ...viewCommands,
  ...worldCommands,
  ...windowCommands,
  ...playCommands,
  ...playableCommands,
  ...helpCommands,
])
  .map(droppingOverhang)
  .map(besideWorld)

declare module '../editor/commands/command' {
  interface Registered {
    readonly id: (typeof ALL_COMMANDS)[number]['id']
  }
}
