import { absolutePath } from '../files/absolutePath'
import { inTurn } from '../files/inTurn'
import { isSafeToLookAt } from '../files/networkHosts'
import { fileStamp, stampOf } from '../files/stamp'
import { watchFiles } from '../files/watchFiles'

/** Reports changes to the files that a page watches, but for the page's own saves. */
export class PageWatcher {
  private readonly ownStamps = new Map<string, string>()
  private readonly files = watchFiles((path) => void this.report(path))

  constructor(private readonly onChange: (path: string) => void) {}

  watch(paths: readonly string[]): void {
    this.files.watch(paths.filter(isSafeToLookAt))
  }

  expectOwnSave(path: string, bytes: Uint8Array): void {
    this.ownStamps.set(path, stampOf(bytes))
  }

  /** The save wasn't made, so those bytes would be someone else's. */
  forgetOwnSave(path: string): void {
    this.ownStamps.delete(path)
  }

  private async report(watched: string): Promise<void> {
    const path = absolutePath(watched)
    const own = this.ownStamps.get(path)
    // In turn with the saves, so that one which is under way has ended.
    if (own && own === (await inTurn(path, () => fileStamp(path)).catch(() => null))) return
    if (this.ownStamps.get(path) === own) this.ownStamps.delete(path)
    this.onChange(watched)
  }
}
