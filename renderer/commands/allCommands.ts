import type { Command } from '../registry/command'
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
]
