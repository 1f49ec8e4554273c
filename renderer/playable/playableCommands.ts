import { WandSparkles } from 'lucide-react'
import { LONE_LEVEL } from '../../shared/play/progress/devices'
import { defineCommands } from '../editor/commands/command'
import type { Editor } from '../editor/Editor'
import { playEffectsState } from '../editor/playEffects'
import { openDialog } from '../widgets/dialogs'
import { notify } from '../widgets/notify'
import { MakePlayableDialog } from './MakePlayableDialog'

async function makePlayable(editor: Editor): Promise<void> {
  const { id, level } = editor.document
  const game = { levels: new Map([[LONE_LEVEL, level]]) }
  const made = await openDialog(MakePlayableDialog, { game, levelId: LONE_LEVEL })
  if (!made) return
  if (editor.documents.find(id)?.level !== level)
    return void notify('The level changed meanwhile, so nothing was applied.', { kind: 'warning' })
  editor.commit('Make playable', made.levels.get(LONE_LEVEL)!, id)
  if (made.thenPlay) await editor.commands.run('play.toggle')
}

export const playableCommands = defineCommands([
  {
    id: 'play.makePlayable',
    title: 'Make playable…',
    menu: 'Play',
    section: 'set-up',
    icon: WandSparkles,
    enabled: (editor) => !editor.get(playEffectsState).playing,
    run: makePlayable,
  },
])
