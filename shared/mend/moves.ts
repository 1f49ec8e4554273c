import type { Work } from './mend'
import type { Node, Site, Task } from './Site'

/** What a mode's rough model of movement is told, and tells. The check has the last word on all that it proposes. */
export interface Scout {
  readonly site: Site
  /** The cells that need only be touched. */
  readonly goal: ReadonlySet<Node>
  /** The cells of the gates that no play opens. */
  readonly shut: ReadonlySet<Node>
  may(work: Work, node: Node): boolean
  /** The player can come to rest at a node, or touch the goal there, once some more tasks are done. */
  arrive(node: Node, tasks: readonly Task[]): void
}

export const NO_TASKS: readonly Task[] = []
