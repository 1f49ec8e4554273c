import { Button, type ButtonVariant } from './Button'
import { Dialog } from './Dialog'
import { openDialog } from './dialogs'
import styles from './Dialog.module.css'

interface Question<Id> {
  readonly title: string
  readonly message?: string
  /** Shown as a list under the message. */
  readonly details?: readonly string[]
  /** Left to right. The primary one has the focus. */
  readonly buttons: readonly { readonly id: Id; readonly label: string; readonly variant?: ButtonVariant }[]
}

/** Gives the chosen button's id, or `undefined` if the question was dismissed. */
export function ask<const Id extends string>({
  title,
  message,
  details,
  buttons,
}: Question<Id>): Promise<Id | undefined> {
  return openDialog<Id>(({ close }) => (
    <Dialog
      title={title}
      description={message}
      width={440}
      footer={buttons.map(({ id, label, variant }) => (
        <Button
          key={id}
          variant={variant}
          data-autofocus={variant === 'primary' || undefined}
          onClick={() => close(id)}
        >
          {label}
        </Button>
      ))}
    >
      {details && details.length > 0 && (
        <ul className={styles.details}>
          {details.map((detail, index) => (
            <li key={index}>{detail}</li>
          ))}
        </ul>
      )}
    </Dialog>
  ))
}

/** Asks before something that may be regretted, so Cancel has the focus. */
export async function confirmAction(
  label: string,
  question: Omit<Question<never>, 'buttons'>,
): Promise<boolean> {
  const cancel = { id: 'cancel', label: 'Cancel', variant: 'primary' } as const
  return (await ask({ ...question, buttons: [{ id: 'go', label, variant: 'danger' }, cancel] })) === 'go'
}
