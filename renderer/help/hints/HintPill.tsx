import { Lightbulb, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { useEditor, useEditorState } from '../../editor/useEditor'
import { IconButton } from '../../widgets/IconButton'
import { Keys } from '../../widgets/Keys'
import { hintsState, nextHint, retireHint } from './hints'
import styles from './HintPill.module.css'

/** It lives in the tab bar's spare room, where it covers none of the level. */
export function HintPill(): ReactNode {
  const editor = useEditor()
  const hint = useEditorState(hintsState, () => nextHint(editor))
  if (!hint) return null
  const shortcuts = hint.commands
    .flatMap((id) => editor.commands.find(id) ?? [])
    .flatMap((command) => editor.commands.shortcutOf(command) ?? [])
  return (
    <div role="note" aria-label="Hint" className={styles.pill}>
      <Lightbulb size={13} />
      {hint.text}
      <span className={styles.keys}>
        {shortcuts.map((shortcut) => (
          <Keys key={shortcut} shortcut={shortcut} />
        ))}
      </span>
      <IconButton
        small
        className={styles.dismiss}
        label="Got it"
        icon={X}
        onClick={() => retireHint(editor, hint.id)}
      />
    </div>
  )
}
