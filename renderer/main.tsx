import './styles/base.css'
import { createRoot } from 'react-dom/client'
import { App } from './App'
import { connectBridge } from './bridge/bridge'
import { startCanvas } from './canvas/startCanvas'
import { startCommands } from './commands/startCommands'
import { openFirstDocument } from './files/openFirstDocument'
import { startSafety } from './safety/startSafety'
import { startHints } from './shell/hints/startHints'
import { StartFailure } from './shell/StartFailure'
import { startHome } from './state/home'
import { startTheme } from './styles/theme'
import { reportError } from './widgets/reportError'

async function start(): Promise<void> {
  await connectBridge()
  await openFirstDocument()
  startCanvas()
  startCommands()
  startHints()
  startHome()
  window.addEventListener('unhandledrejection', ({ reason }) => reportError(reason))
  await startSafety()
}

const root = createRoot(document.getElementById('root')!)
startTheme()
start().then(
  () => root.render(<App />),
  (error: unknown) => root.render(<StartFailure error={error} />),
)
