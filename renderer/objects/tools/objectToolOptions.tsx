import type { ReactNode } from 'react'
import { CommandButton } from '../../editor/commands/CommandButton'
import { useEditor, useEditorState, useLevel, useSetting } from '../../editor/useEditor'
import { Divider } from '../../widgets/Divider'
import { Segmented } from '../../widgets/Segmented'
import { Select } from '../../widgets/Select'
import { objectSettingsState } from '../objectSettings'
import { OBJECT_SHAPES } from './objectShapes'

const DIVISIONS = [
  { value: 1, label: 'Cell' },
  { value: 2, label: '½ cell' },
  { value: 4, label: '¼ cell' },
] as const

function SnapOptions(): ReactNode {
  const editor = useEditor()
  const value = useEditorState(objectSettingsState, (settings) => settings.divisions)
  return (
    <>
      <CommandButton id="objects.snap" />
      <Select
        label="Snapping step"
        width={76}
        value={value}
        options={DIVISIONS}
        onChange={(divisions) => editor.set(objectSettingsState, { divisions, snap: true })}
      />
    </>
  )
}

const SECTIONS = [
  ['editPoints'],
  ['flipX', 'flipY', 'clockwise'],
  ['raise', 'lower'],
  ['duplicate', 'delete'],
  ['find', 'types'],
] as const

export function SelectObjectsOptions(): ReactNode {
  return (
    <>
      <SnapOptions />
      {SECTIONS.flatMap((ids, section) => [
        <Divider key={section} />,
        ...ids.map((id) => <CommandButton key={id} id={`objects.${id}`} />),
      ])}
    </>
  )
}

const SHAPES = [
  ...(['point', 'rectangle', 'ellipse', 'polygon', 'polyline', 'text'] as const).map((value) => ({
    value,
    ...OBJECT_SHAPES[value],
  })),
  { ...OBJECT_SHAPES.tile, value: 'tile', label: 'The brush’s tile' } as const,
]

export function PlaceObjectOptions(): ReactNode {
  const [shape, setShape] = useSetting(objectSettingsState, 'shape')
  const [typeName, setTypeName] = useSetting(objectSettingsState, 'typeName')
  const [isFromPalette] = useSetting(objectSettingsState, 'isFromPalette')
  const types = useLevel((level) => level.objectTypes)
  return (
    <>
      <Segmented label="Object shape" iconsOnly value={shape} options={SHAPES} onChange={setShape} />
      <Divider />
      <Select
        label="Type of new objects"
        width={120}
        value={typeName}
        placeholder={isFromPalette ? typeName : 'No type'}
        options={[
          { value: '', label: 'No type' },
          ...types.map(({ name }) => ({ value: name, label: name })),
        ]}
        onChange={setTypeName}
      />
      <CommandButton id="objects.types" />
      <Divider />
      <SnapOptions />
    </>
  )
}
