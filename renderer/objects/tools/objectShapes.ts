import { Circle, Image, MapPin, Pentagon, Pill, Square, Type, Waypoints, type LucideIcon } from 'lucide-react'
import type { LevelObject } from '../../../shared/level/levelObject'

export const OBJECT_SHAPES: Readonly<Record<LevelObject['shape'], { label: string; icon: LucideIcon }>> = {
  point: { label: 'Point', icon: MapPin },
  rectangle: { label: 'Rectangle', icon: Square },
  ellipse: { label: 'Ellipse', icon: Circle },
  capsule: { label: 'Capsule', icon: Pill },
  polygon: { label: 'Polygon', icon: Pentagon },
  polyline: { label: 'Polyline', icon: Waypoints },
  text: { label: 'Text', icon: Type },
  tile: { label: 'Tile', icon: Image },
}
