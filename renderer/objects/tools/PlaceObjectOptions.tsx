import type { ReactNode } from 'react'
import { CommandButton } from '../../editor/commands/CommandButton'
import { useEditor, useEditorState, useLevel } from '../../editor/useEditor'
import { Divider } from '../../widgets/Divider'
import { Segmented } from '../../widgets/Segmented'
import { Select } from '../../widgets/Select'
import { objectSettingsState } from '../objectSettings'
import { OBJECT_SHAPES } from './objectShapes'
import { SnapOptions } from './SnapOptions'

const SHAPES = [
  ...(['point', 'rectangle', 'ellipse', 'polygon', 'polyline', 'text'] as const).map((value) => ({
    value,
    ...OBJECT_SHAPES[value],
  })),
  { ...OBJECT_SHAPES.tile, value: 'tile', label: 'The brush’s tile' } as const,
]

export function PlaceObjectOptions(): ReactNode {
  const editor = useEditor()
  const { shape, typeName } = useEditorState(objectSettingsState)
  const types = useLevel((level) => level.objectTypes)
  return (
    <>
      <Segmented
        label="Object shape"
        iconsOnly
        value={shape}
        options={SHAPES}
        onChange={(chosen) => editor.set(objectSettingsState, { shape: chosen })}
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
        onChange={(chosen) => editor.set(objectSettingsState, { typeName: chosen })}
      />
      <CommandButton id="objects.types" />
      <Divider />
      <SnapOptions />
    </>
  )
}
