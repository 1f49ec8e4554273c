import './styles/base.css'
import { createRoot } from 'react-dom/client'
import { App } from './App'
import { connectBridge } from './bridge/bridge'
import { startCanvas } from './canvas/startCanvas'
import { startCommands } from './commands/startCommands'
import { openFirstDocument } from './files/openFirstDocument'
import { startSafety } from './safety/startSafety'
import { acceptDrops } from './shell/acceptDrops'
import { startHints } from './shell/hints/startHints'
import { startHome } from './shell/home/startHome'
import { StartFailure } from './shell/StartFailure'
import { offerStartingPaint } from './state/startingPaint'
import { startTheme } from './styles/theme'
import { reportError } from './widgets/reportError'

async function start(): Promise<void> {
  await connectBridge()
  await openFirstDocument()
  offerStartingPaint()
  acceptDrops()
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
