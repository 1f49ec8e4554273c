import { Circle, Image, MapPin, Pentagon, Square, Type, Waypoints } from 'lucide-react'
import type { ReactNode } from 'react'
import { CommandButton } from '../../registry/CommandButton'
import { useLevel } from '../../state/documents'
import { useObjectSettings } from '../../state/objectSettings'
import { Divider } from '../../widgets/Divider'
import { Segmented } from '../../widgets/Segmented'
import { Select } from '../../widgets/Select'
import { SnapOptions } from './SnapOptions'

const SHAPES = [
  { value: 'point', label: 'Point', icon: MapPin },
  { value: 'rectangle', label: 'Rectangle', icon: Square },
  { value: 'ellipse', label: 'Ellipse', icon: Circle },
  { value: 'polygon', label: 'Polygon', icon: Pentagon },
  { value: 'polyline', label: 'Polyline', icon: Waypoints },
  { value: 'text', label: 'Text', icon: Type },
  { value: 'tile', label: 'The brush’s tile', icon: Image },
] as const

export function PlaceObjectOptions(): ReactNode {
  const { shape, typeName } = useObjectSettings()
  const types = useLevel((level) => level.objectTypes)
  return (
    <>
      <Segmented
        label="Object shape"
        iconsOnly
        value={shape}
        options={SHAPES}
        onChange={(chosen) => useObjectSettings.setState({ shape: chosen })}
      />
      <Divider />
      <Select
        label="Type of new objects"
        width={120}
        value={typeName}
        placeholder="No type"
        options={[
          { value: '', label: 'No type' },
          ...types.map(({ name }) => ({ value: name, label: name })),
        ]}
        onChange={(chosen) => useObjectSettings.setState({ typeName: chosen })}
      />
      <CommandButton id="objects.types" />
      <Divider />
      <SnapOptions />
    </>
  )
}
