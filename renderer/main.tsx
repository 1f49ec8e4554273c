import './styles/base.css'
import { createRoot } from 'react-dom/client'
import { createLevel } from '../shared/level/createLevel'
import { App } from './App'
import { ALL_COMMANDS } from './commands/allCommands'
import { refreshCommands } from './commands/commandStatus'
import { startKeyboard } from './commands/keyboard'
import { registerCommands } from './commands/registry'
import { useActiveTool } from './state/activeTool'
import { addDocument, useDocuments } from './state/documents'
import { startTheme } from './styles/theme'

startTheme()
addDocument(createLevel({ width: 32, height: 24 }), null)
registerCommands(ALL_COMMANDS)
useDocuments.subscribe(refreshCommands)
useActiveTool.subscribe(refreshCommands)
window.addEventListener('click', refreshCommands)
startKeyboard()
createRoot(document.getElementById('root')!).render(<App />)
