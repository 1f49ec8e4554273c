import type { Size } from '../level/geometry'
import type { Level } from '../level/level'
import { reliefOf, type Relief } from '../level/relief'
import type { AnyView } from './createView'
import { Hills } from './Hills'
import { hillView } from './hillView'
import { towerHillView } from './towerHillView'

/** A view whose cells stand on their heights. From straight above, height moves nothing. */
export function viewOnRelief(view: AnyView, size: Size, relief: Relief | null): AnyView {
  if (!relief) return view
  if (view.round) return towerHillView(view, size, relief)
  return view.slanted ? hillView(view, size, new Hills(view.tiling, relief)) : view
}

/** The view with a level's heights. Only slanted views are cut away above the `ceiling`. */
export function reliefView(view: AnyView, level: Level, ceiling?: number): AnyView {
  return viewOnRelief(view, level, reliefOf(level, view.slanted ? ceiling : undefined))
}
