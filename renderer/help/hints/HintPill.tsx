import { Lightbulb, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { findCommand, shownShortcut } from '../../editor/commands/registry'
import { IconButton } from '../../widgets/IconButton'
import { Keys } from '../../widgets/Keys'
import { nextHint, retireHint, useHints } from './hints'
import styles from './HintPill.module.css'

/** It lives in the tab bar's spare room, where it covers none of the level. */
export function HintPill(): ReactNode {
  const hint = useHints(nextHint)
  if (!hint) return null
  const shortcuts = hint.commands
    .flatMap((id) => findCommand(id) ?? [])
    .flatMap((command) => shownShortcut(command) ?? [])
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
        onClick={() => retireHint(hint.id)}
      />
    </div>
  )
}
