import { CircleQuestionMark, X } from 'lucide-react'
import { Dialog as Radix } from 'radix-ui'
import { Component, use, type KeyboardEvent as ReactKeyboardEvent, type ReactNode } from 'react'
import { classNames } from './classNames'
import { DismissDialog, OpenHelp, useDialogs } from './dialogs'
import { keepOpenWhileTyping, useFocusReturn } from './focus'
import { IconButton } from './IconButton'
import { reportError } from './reportError'
import styles from './Dialog.module.css'

interface DialogFrameProps {
  readonly title: string
  readonly description?: string
  readonly width?: number
  /** Its place in the manual. */
  readonly help?: string
  /** Only the children, near the top of the window. A click beside it dismisses it. */
  readonly bare?: boolean
  /** A place to work in, where Escape in a field leaves the field and not the dialog. */
  readonly workspace?: boolean
  /** Buttons, the main one last. */
  readonly footer?: ReactNode
  /** Called by a `type="submit"` button, and by Enter in a field when there is such a button. */
  readonly onSubmit?: () => void
  readonly children?: ReactNode
}

/** The frame of a component shown by `openDialog`. Focus starts on `data-autofocus`, else the first control. */
export function Dialog({
  title,
  description,
  width = 420,
  help,
  bare,
  workspace,
  footer,
  onSubmit,
  children,
}: DialogFrameProps): ReactNode {
  const dismiss = use(DismissDialog)
  const openHelp = use(OpenHelp)
  const returnFocus = useFocusReturn()

  const leavesField = ({ key, target }: KeyboardEvent | ReactKeyboardEvent): boolean =>
    workspace === true && key === 'Escape' && (target as Element).matches('[data-field]')

  function onKeyDown(event: ReactKeyboardEvent<HTMLElement>): void {
    if (leavesField(event)) event.currentTarget.focus()
    if (event.key !== 'F1') return
    event.preventDefault()
    if (help) openHelp(help)
  }

  function focusFirst(event: Event): void {
    const dialog = event.target as HTMLElement
    const wanted = dialog.querySelector<HTMLElement>('[data-autofocus]')
    // With nothing to use but Close, whose tooltip would open, the dialog itself takes the focus.
    if (!wanted && dialog.querySelector('form :is(button, input, textarea):enabled')) return
    event.preventDefault()
    ;(wanted ?? dialog).focus()
    if (wanted instanceof HTMLInputElement) wanted.select()
  }

  return (
    <Radix.Root open onOpenChange={dismiss}>
      <Radix.Portal>
        <Radix.Overlay className={classNames(styles.scrim, bare && styles.bare)}>
          <Radix.Content
            className={styles.dialog}
            style={{ width }}
            {...(description ? {} : { 'aria-describedby': undefined })}
            onOpenAutoFocus={focusFirst}
            onCloseAutoFocus={returnFocus}
            onEscapeKeyDown={(event) =>
              leavesField(event) ? event.preventDefault() : keepOpenWhileTyping(event)
            }
            onKeyDown={onKeyDown}
            // A stray click beside a half-filled dialog must not throw it away.
            onInteractOutside={(event) => bare || event.preventDefault()}
          >
            <form
              className={styles.form}
              onSubmit={(event) => {
                event.preventDefault()
                onSubmit?.()
              }}
            >
              <div className={styles.header}>
                <Radix.Title className={styles.title}>{title}</Radix.Title>
                {description && (
                  <Radix.Description className={styles.description}>{description}</Radix.Description>
                )}
              </div>
              <div className={styles.body}>{children}</div>
              {footer && <div className={styles.footer}>{footer}</div>}
            </form>
            {help && (
              <IconButton
                className={styles.help}
                label="Help"
                shortcut="F1"
                icon={CircleQuestionMark}
                onClick={() => openHelp(help)}
              />
            )}
            <IconButton className={styles.close} label="Close dialog" icon={X} onClick={dismiss} />
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  )
}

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
