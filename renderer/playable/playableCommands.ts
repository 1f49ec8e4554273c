import { WandSparkles } from 'lucide-react'
import { defineCommands } from '../editor/commands/command'
import { playEffectsState } from '../editor/playEffects'
import { makePlayable } from './makePlayable'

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
