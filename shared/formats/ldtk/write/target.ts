import type { Level } from '../../../level/level'
import type { Kept } from '../../../level/property'
import { markOf, type Catalog } from '../Catalog'
import type { Losses } from './Losses'
import type { Uids } from './naming'

/** What one description of a project is made from, and for. */
export interface Target {
  /** The file that paths are relative to. */
  readonly path: string
  readonly version: string
  /** The definitions of the file that is being edited. */
  readonly original: Catalog | undefined
  readonly template: Level
  /** The edited ones first. */
  readonly levels: readonly Level[]
  /** The uid that an earlier save gave a layer which was made in Belfry. */
  readonly savedUid: (level: Level, layerId: number) => number | undefined
  readonly uids: Uids
  readonly losses: Losses
}

/** The uid that a layer or a tileset had, if it was read from the file that is being edited. */
export function markedUid(owner: { readonly kept?: Kept }, { original }: Target): number | undefined {
  const [iid, uid] = markOf(owner)?.split('/') ?? []
  return original && iid === original.iid ? Number(uid) : undefined
}
