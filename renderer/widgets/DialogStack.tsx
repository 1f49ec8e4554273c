import { Component, type ReactNode } from 'react'
import { DismissDialog, useDialogs } from './dialogs'
import { reportError } from './reportError'

/** A dialog that fails is dismissed, and the editor behind it carries on. */
class DialogGuard extends Component<{ readonly dismiss: () => void; readonly children: ReactNode }> {
  override state = { failed: false }

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true }
  }

  override componentDidCatch(error: unknown): void {
    this.props.dismiss()
    reportError(error)
  }

  override render(): ReactNode {
    return (
      !this.state.failed && <DismissDialog value={this.props.dismiss}>{this.props.children}</DismissDialog>
    )
  }
}

export function DialogStack(): ReactNode {
  return useDialogs(({ dialogs }) => dialogs).map(({ id, element, dismiss }) => (
    <DialogGuard key={id} dismiss={dismiss}>
      {element}
    </DialogGuard>
  ))
}
