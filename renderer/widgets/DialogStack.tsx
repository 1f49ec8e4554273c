import type { ReactNode } from 'react'
import { DismissDialog, useDialogs } from './dialogs'

export function DialogStack(): ReactNode {
  return useDialogs(({ dialogs }) => dialogs).map(({ id, element, dismiss }) => (
    <DismissDialog key={id} value={dismiss}>
      {element}
    </DismissDialog>
  ))
}
