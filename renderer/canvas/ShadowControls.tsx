import { ArrowDownLeft, ArrowDownRight, ArrowUpLeft, ArrowUpRight, Blend } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Level, ShadowSettings } from '../../shared/level/level'
import type { Editor } from '../editor/Editor'
import { useEditor, useLevel } from '../editor/useEditor'
import { Checkbox } from '../widgets/Checkbox'
import { Field } from '../widgets/Field'
import { IconButton } from '../widgets/IconButton'
import { Popover } from '../widgets/Popover'
import { Segmented } from '../widgets/Segmented'
import { Slider } from '../widgets/Slider'

type Amount = keyof Omit<ShadowSettings, 'enabled'>

/** Each arrow points the way that the light travels. */
const LIGHT_CHOICES = [
  { value: 'south-west', label: 'From the south-west', icon: ArrowUpRight },
  { value: 'north-west', label: 'From the north-west', icon: ArrowDownRight },
  { value: 'north-east', label: 'From the north-east', icon: ArrowDownLeft },
  { value: 'south-east', label: 'From the south-east', icon: ArrowUpLeft },
] as const

function withAmount(editor: Editor, amount: Amount, value: number): Level {
  const level = editor.level
  return level.shadows[amount] === value
    ? level
    : { ...level, shadows: { ...level.shadows, [amount]: value } }
}

export function ShadowControls(): ReactNode {
  const editor = useEditor()
  const shadows = useLevel((level) => level.shadows)
  const light = useLevel((level) => level.light)
  const slider = (amount: Amount, caption: string): ReactNode => (
    <Field label={caption}>
      <Slider
        label={`Shadow ${amount}`}
        value={shadows[amount]}
        min={0.1}
        max={1}
        step={0.05}
        disabled={!shadows.enabled}
        onPreview={(value) => editor.gesture.showDraft(withAmount(editor, amount, value))}
        onCommit={(value) => editor.commit(`Shadow ${amount}`, withAmount(editor, amount, value))}
      />
    </Field>
  )
  return (
    <Popover
      label="Shadow settings"
      help="views-and-shadows#shadows"
      trigger={<IconButton label="Shadows" icon={Blend} />}
    >
      <Checkbox
        label="Show shadows"
        checked={shadows.enabled}
        onChange={() => void editor.commands.run('view.shadows')}
      />
      <Field label="Light">
        <Segmented
          label="Light"
          value={light}
          options={LIGHT_CHOICES}
          iconsOnly
          onChange={(value) => editor.commit('Light', { ...editor.level, light: value })}
        />
      </Field>
      {slider('length', 'Length')}
      {slider('strength', 'Strength')}
    </Popover>
  )
}
