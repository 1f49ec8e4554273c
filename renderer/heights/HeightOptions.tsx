import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Brush,
  Circle,
  Equal,
  Hash,
  PaintBucket,
  Slash,
  Square,
  Waves,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { MAX_HEIGHT } from '../../shared/level/heights'
import { useEditor, useEditorState, useSetting } from '../editor/useEditor'
import { SymmetryOptions } from '../painting/options/toolOptions'
import { Divider } from '../widgets/Divider'
import { NumberField } from '../widgets/NumberField'
import { Segmented } from '../widgets/Segmented'
import { heightSettingsState } from './heightSettings'

const ACTIONS = [
  { value: 'raise', label: 'Raise', icon: ArrowUpFromLine },
  { value: 'lower', label: 'Lower', icon: ArrowDownToLine },
  { value: 'flatten', label: 'Flatten to where the stroke starts', icon: Equal },
  { value: 'smooth', label: 'Smooth', icon: Waves },
  { value: 'set', label: 'Set a height', icon: Hash },
] as const

const SHAPES = [
  { value: 'brush', label: 'Freehand', icon: Brush },
  { value: 'line', label: 'Along a line', icon: Slash },
  { value: 'rectangle', label: 'In a rectangle', icon: Square },
  { value: 'ellipse', label: 'In an ellipse', icon: Circle },
  { value: 'fill', label: 'A whole plateau', icon: PaintBucket },
] as const

const MAX_SIZE = 16

/** No wider than their numbers need, so that the bar keeps to one row in a small window. */
const FIELD_WIDTHS = { size: 64, steps: 80, value: 86 }

export function HeightOptions(): ReactNode {
  const editor = useEditor()
  const settings = useEditorState(heightSettingsState)
  const [action, setAction] = useSetting(heightSettingsState, 'action')
  const [shape, setShape] = useSetting(heightSettingsState, 'shape')
  const field = (name: 'size' | 'steps' | 'value', prefix: string, min: number, max: number): ReactNode => (
    <NumberField
      label={prefix}
      prefix={prefix}
      width={FIELD_WIDTHS[name]}
      integer
      min={min}
      max={max}
      value={settings[name]}
      onCommit={(number) => editor.set(heightSettingsState, { [name]: number })}
    />
  )
  return (
    <>
      <Segmented label="What to do" iconsOnly value={action} options={ACTIONS} onChange={setAction} />
      {(action === 'raise' || action === 'lower') && field('steps', 'Steps', 1, MAX_HEIGHT)}
      {action === 'set' && field('value', 'Height', 0, MAX_HEIGHT)}
      <Divider />
      <Segmented label="Where" iconsOnly value={shape} options={SHAPES} onChange={setShape} />
      {(shape === 'brush' || shape === 'line') && field('size', 'Size', 1, MAX_SIZE)}
      <Divider />
      <SymmetryOptions />
    </>
  )
}
