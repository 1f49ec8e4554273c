import { openDialog } from '../../widgets/dialogs'

/** The manual's text is loaded only now. */
export async function openManual(first: string): Promise<void> {
  await openDialog((await import('./Manual')).Manual, { first })
}
