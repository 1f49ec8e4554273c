import { startLiveDifficulty } from '../advice/liveDifficulty'
import { connectBridge } from '../bridge/bridge'
import { followConnection } from '../bridge/connection'
import { followWatchedFiles } from '../bridge/watchFiles'
import { startCanvas } from '../canvas/startCanvas'
import { startSystemClipboard } from '../clipboard/startSystemClipboard'
import { rememberCameras } from '../editor/cameras'
import type { Editor } from '../editor/Editor'
import { openFirstDocument } from '../files/openFirstDocument'
import { followFiles } from '../files/outside/followFiles'
import { followImages } from '../files/outside/followImages'
import { followProjectFiles } from '../files/project/followProjectFiles'
import { followTilesetFiles } from '../files/tilesets/catchUpTileset'
import { startHints } from '../help/hints/hints'
import { followMotion } from '../motion/levelMotion'
import { startLiveCheck } from '../play/liveCheck'
import { startWashes } from '../play/overlays'
import { startRecovery } from '../recovery/startRecovery'
import { acceptDrops } from '../shell/acceptDrops'
import { startHome } from '../shell/home/startHome'
import { startTheme } from '../styles/theme'
import { keepNoticesBehindDialogs } from '../widgets/notify'
import { startCommands } from './startCommands'

/** All of start-up, in order. Nothing subscribes or listens when it is imported. */
export async function startEditor(editor: Editor): Promise<void> {
  startTheme()
  followConnection()
  followWatchedFiles()
  keepNoticesBehindDialogs()
  await connectBridge()
  rememberCameras(editor)
  await openFirstDocument(editor)
  // These need a level to be open.
  acceptDrops(editor)
  startCanvas(editor)
  followImages(editor)
  followMotion(editor)
  startCommands(editor)
  startSystemClipboard(editor)
  startHints(editor)
  startHome(editor)
  followFiles(editor)
  followTilesetFiles(editor)
  followProjectFiles(editor)
  window.addEventListener('unhandledrejection', ({ reason }) => reportError(reason))
  await startRecovery(editor)
  startWashes(editor)
  startLiveDifficulty(editor)
  // Reading the level for the check can wait for the first frame.
  requestAnimationFrame(() => setTimeout(() => startLiveCheck(editor)))
}
