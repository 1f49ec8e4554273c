import { modulo } from '../level/geometry'
import type { AnyView } from '../views/createView'
import { turnStepOf } from '../views/turnedTiling'
import { VIEW_IDS, type ViewId } from '../views/viewId'

export function refuseUnknownView(id: ViewId): void {
  if (!VIEW_IDS.includes(id)) throw new RangeError(`There is no view "${id}": use ${VIEW_IDS.join(', ')}`)
}

/** `view` was asked for with this turn, and has the nearest that it can make. */
export function refuseBadTurn(view: AnyView, turn: number): void {
  if (view.turn !== modulo(turn, 360)) {
    const how = view.round
      ? "is turned by its camera's x"
      : view.slanted
        ? `turns in steps of ${turnStepOf(view.tiling)}°`
        : "doesn't turn"
    throw new RangeError(`The view "${view.id}" ${how}, so its turn can't be ${turn}`)
  }
}
