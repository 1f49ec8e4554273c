import './styles/base.css'
import { createRoot } from 'react-dom/client'
import { App } from './app/App'
import { createEditor } from './app/createEditor'
import { startEditor } from './app/startEditor'
import { StartFailure } from './shell/failures'

const root = createRoot(document.getElementById('root')!)
const editor = createEditor()
startEditor(editor).then(
  () => root.render(<App editor={editor} />),
  (error: unknown) => root.render(<StartFailure error={error} />),
)
