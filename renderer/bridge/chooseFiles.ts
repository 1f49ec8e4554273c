import type { ArgsOf } from '../../shared/bridge/methods'
import { bridge } from './bridge'

/** Empty if the user cancels. */
export function chooseFilesToOpen(request: ArgsOf<'chooseToOpen'>): Promise<string[]> {
  return bridge.chooseToOpen(request)
}

/** Ends in an extension of the filters. The user has agreed to replace what is there. */
export function choosePathToSave(request: ArgsOf<'chooseToSave'>): Promise<string | null> {
  return bridge.chooseToSave(request)
}
