import { bridge } from '../bridge/bridge'

/** The list is a convenience, so failing to keep it must not look like failing to open or save. */
export function noteRecentFile(path: string): void {
  bridge.addRecentFile({ path }).catch(console.warn)
}
