import { dialog, type BrowserWindow } from 'electron'
import { bringToFront } from './createWindow'

/** Holds a window with unsaved work open until its page has asked the user. */
export class CloseGuard {
  unsaved = false
  private asking = false
  private agreed = false
  private hung = false

  constructor(
    private readonly window: BrowserWindow,
    private readonly askPage: () => void,
  ) {
    window.on('close', (event) => this.hold(event))
    // Windows shuts down without closing windows first.
    window.on('query-session-end', (event) => this.hold(event))
    window.on('unresponsive', () => (this.hung = true))
    window.on('responsive', () => (this.hung = false))
  }

  answer(close: boolean): void {
    if (!this.asking) return
    this.asking = false
    this.agreed = close
    if (close) this.window.close()
  }

  /** The page has gone, so no answer will come. What it held is in the recovery store. */
  forgetPage(): void {
    this.unsaved = this.asking = this.hung = false
  }

  private hold(event: { preventDefault(): void }): void {
    if (!this.unsaved || this.agreed) return
    event.preventDefault()
    bringToFront(this.window)
    const wasAsking = this.asking
    this.asking = true
    if (!wasAsking) this.askPage()
    if (this.hung) void this.offerToCloseAnyway()
  }

  private async offerToCloseAnyway(): Promise<void> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'warning',
      message: "Belfry isn't responding",
      detail: 'If you close it now, it will offer your unsaved work back when it next starts.',
      buttons: ['Wait', 'Close'],
      defaultId: 0,
      cancelId: 0,
    })
    if (response === 1) this.window.destroy()
  }
}
