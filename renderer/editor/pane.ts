import type { AnyView } from '../../shared/views/createView'
import type { Camera } from '../../shared/views/spaces'

/** One canvas, as tools and overlays see it. Its camera is in CSS pixels. */
export interface Pane {
  readonly view: AnyView
  readonly camera: Camera
}
