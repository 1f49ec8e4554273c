import type { ReactNode } from 'react'
import { Dialog } from '../widgets/Dialog'
import type { DialogProps } from '../widgets/dialogs'
import { ObjectList } from './fields/ObjectList'

/** Gives an object's id. */
export function FindObjectDialog({ close }: DialogProps<number>): ReactNode {
  return (
    <Dialog title="Find object">
      <ObjectList onChoose={close} />
    </Dialog>
  )
}
