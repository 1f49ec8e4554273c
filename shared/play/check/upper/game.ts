import type { Edge, PlaceGraph } from './PlaceGraph'
import type { Shortcuts } from './Shortcuts'
import type { SearchLimits } from './StateSearch'
import type { Wiring } from './Wiring'

/** All that the upper storey knows of a game. */
export interface Game {
  readonly graph: PlaceGraph
  readonly wiring: Wiring
  /** The edge that puts the player at the start. */
  readonly start: Edge
  /** `null` if there is nothing to take, or if what is held changes some level's moves. */
  readonly shortcuts: Shortcuts | null
  readonly limits: SearchLimits
}
