import type { ReactNode } from 'react'
import { keyLabels } from './shortcut'
import styles from './Keys.module.css'

/** A shortcut such as `Mod+Z`, drawn as this platform's key caps. */
export function Keys({ shortcut }: { readonly shortcut: string }): ReactNode {
  return (
    <kbd className={styles.keys}>
      {keyLabels(shortcut).map((label) => (
        <kbd key={label}>{label}</kbd>
      ))}
    </kbd>
  )
}
