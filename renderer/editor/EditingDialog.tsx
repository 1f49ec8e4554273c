import { Redo2, Undo2 } from 'lucide-react'
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react'
import { Button } from '../widgets/Button'
import { Dialog } from '../widgets/Dialog'
import { useDialogs, type DialogProps } from '../widgets/dialogs'
import { IconButton } from '../widgets/IconButton'
import { commandForPress } from './commands/commandForPress'
import { controlOf } from './commands/keyboard'
import { useActiveDocument, useEditor } from './useEditor'
import styles from '../widgets/Dialog.module.css'

interface EditingDialogProps extends DialogProps {
  readonly title: string
  readonly width: number
  readonly help?: string
  readonly children: ReactNode
}

/** A dialog whose changes reach the level at once. Commands don't run behind it, so it undoes them itself. */
export function EditingDialog({ close, ...frame }: EditingDialogProps): ReactNode {
  const editor = useEditor()
  const history = useActiveDocument((document) => document.history)
  const isShared = useActiveDocument(({ levelId }) => levelId !== undefined)
  const [opened] = useState({ history, depth: useDialogs.getState().dialogs.length })
  // Other steps were made in the level, where their undoing or redoing would go unseen.
  const canUndo = history.index > opened.history.index
  const canRedo = history.steps !== opened.history.steps && history.index < history.steps.length - 1

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (useDialogs.getState().dialogs.length > opened.depth) return
    const id = commandForPress(editor, event, controlOf(event.target))?.id
    if (id !== 'edit.undo' && id !== 'edit.redo') return
    event.preventDefault()
    if (id === 'edit.undo' && canUndo) editor.documents.undo()
    if (id === 'edit.redo' && canRedo) editor.documents.redo()
  })
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  }, [])

  const footer = (
    <>
      <IconButton
        label="Undo"
        shortcut="Mod+Z"
        icon={Undo2}
        disabled={!canUndo}
        onClick={() => editor.documents.undo()}
      />
      <IconButton
        label="Redo"
        shortcut="Mod+Shift+Z"
        icon={Redo2}
        disabled={!canRedo}
        onClick={() => editor.documents.redo()}
      />
      <p className={styles.footnote}>
        Changes reach {isShared ? 'every level of the project' : 'the level'} at once.
      </p>
      <Button variant="primary" onClick={() => close()}>
        Done
      </Button>
    </>
  )
  return <Dialog workspace footer={footer} {...frame} />
}
