/** Has the field in use commit its text. Call it before anything changes what that field stands for. */
export function leaveField(): void {
  // State is also tested where there is no page.
  globalThis.document?.querySelector<HTMLElement>('input:focus, textarea:focus')?.blur()
}
