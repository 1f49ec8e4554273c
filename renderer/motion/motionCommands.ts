import { Route } from 'lucide-react'
import { defineCommands, inSection, switching } from '../editor/commands/command'
import { defineState } from '../editor/defineState'

export const pathsState = defineState(() => ({ shown: true }))

export const motionCommands = defineCommands(
  inSection('Object', 'level', [
    { id: 'motion.paths', title: 'Show paths and patrols', icon: Route, ...switching(pathsState, 'shown') },
  ]),
)
