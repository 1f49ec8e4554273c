import './styles/base.css'
import { createRoot } from 'react-dom/client'
import { App } from './app/App'
import { startCommands } from './app/startCommands'
import { connectBridge } from './bridge/bridge'
import { startCanvas } from './canvas/startCanvas'
import { openFirstDocument } from './files/openFirstDocument'
import { startHints } from './help/hints/startHints'
import { offerStartingPaint } from './painting/startingPaint'
import { startSafety } from './recovery/startSafety'
import { acceptDrops } from './shell/acceptDrops'
import { startHome } from './shell/home/startHome'
import { StartFailure } from './shell/StartFailure'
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
