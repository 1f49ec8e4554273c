import { use, type ReactNode } from 'react'
import { Button } from './Button'
import { DismissDialog } from './dialogs'

/** The usual footer of a `Dialog`: Cancel, and the button that submits it. */
export function SubmitButtons({ children }: { readonly children: string }): ReactNode {
  return (
    <>
      <Button onClick={use(DismissDialog)}>Cancel</Button>
      <Button type="submit" variant="primary">
        {children}
      </Button>
    </>
  )
}
