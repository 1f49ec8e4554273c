import { absolutePath } from '../files/absolutePath'
import { inTurn } from '../files/inTurn'
import { isSafeToLookAt } from '../files/networkHosts'
import { fileStamp, stampOf } from '../files/stamp'
import { watchFiles } from '../files/watchFiles'

/** A project may have hundreds of levels. */
const IDLE_POLL_MS = 2000

/** Reports changes to the files that a page watches, but for the page's own saves. */
export class PageWatcher {
  private readonly ownStamps = new Map<string, string>()
  private idle = new Set<string>()
  private readonly files = watchFiles((path) => void this.report(path))
  private readonly idleFiles = watchFiles((path) => void this.report(path), IDLE_POLL_MS)

  constructor(private readonly onChange: (path: string) => void) {}

  watch(paths: readonly string[], idle: readonly string[] = []): void {
    const busy = new Set(paths)
    // Node polls a path once, at the pace that was asked first, so one must let go before the other takes over.
    this.idleFiles.watch(idle.filter((path) => !busy.has(path) && this.idle.has(path)))
    this.files.watch(paths.filter(isSafeToLookAt))
    this.idle = new Set(idle.filter((path) => !busy.has(path) && isSafeToLookAt(path)))
    this.idleFiles.watch([...this.idle])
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
