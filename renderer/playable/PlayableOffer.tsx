import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { needsRoles } from '../../shared/edit/playable/plan'
import { CommandButton } from '../editor/commands/CommandButton'
import { defineState } from '../editor/defineState'
import type { Editor } from '../editor/Editor'
import { useActiveDocument, useEditor, useEditorState } from '../editor/useEditor'
import { IconButton } from '../widgets/IconButton'
import styles from './playable.module.css'

const offerState = defineState<{ declinedIn: readonly string[] }>(() => ({ declinedIn: [] }))

function decline(editor: Editor): void {
  editor.set(offerState, ({ declinedIn }) => ({ declinedIn: [...declinedIn, editor.document.id] }))
}

/** Under the layers of a map that has no roles yet. */
export function PlayableOffer(): ReactNode {
  const editor = useEditor()
  const declinedIn = useEditorState(offerState, (offer) => offer.declinedIn)
  const isNeeded = useActiveDocument(({ id, level }) => !declinedIn.includes(id) && needsRoles(level))
  if (!isNeeded) return null
  return (
    <div className={styles.offer}>
      <p>Shadows and play need to know what is what.</p>
      <IconButton small label="Not now" icon={X} onClick={() => decline(editor)} />
      <CommandButton id="play.makePlayable">Make playable…</CommandButton>
    </div>
  )
}
