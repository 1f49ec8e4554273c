import { Editor } from '../editor/Editor'
import { followDocuments } from '../editor/followDocuments'
import { followEditsMadeAlone } from '../files/project/editedAlone'
import { followObjects } from '../objects/followObjects'
import { followOutlines } from '../objects/projectOutlines'
import { offerStartingPaint } from '../painting/startingPaint'
import { followRuleTarget } from '../rules/ruleCommands'
import { followSelection } from '../selection/selectionEdits'
import { followPicks } from '../tilesets/palette/palette'
import { followValueTarget } from '../tilesets/palette/valueTargets'
import { followWorld } from '../world/followWorld'
import { ALL_COMMANDS } from './allCommands'
import { ALL_TOOLS } from './allTools'

/** An editor with every tool and command, which needs no page. `startEditor` ties it to one. */
export function createEditor(): Editor {
  const editor = new Editor(ALL_TOOLS)
  editor.commands.all = ALL_COMMANDS
  for (const follow of [
    followDocuments,
    followSelection,
    followObjects,
    followPicks,
    followOutlines,
    followWorld,
    followEditsMadeAlone,
    offerStartingPaint,
    followValueTarget,
    followRuleTarget,
  ])
    follow(editor)
  return editor
}
