import { Blend } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Level, ShadowSettings } from '../../shared/level/level'
import { runCommand } from '../editor/commands/registry'
import { commitLevel, currentLevel, useLevel } from '../editor/documents/documents'
import { showDraft } from '../editor/gesture'
import { Checkbox } from '../widgets/Checkbox'
import { Field } from '../widgets/Field'
import { IconButton } from '../widgets/IconButton'
import { Popover } from '../widgets/Popover'
import { Slider } from '../widgets/Slider'

type Amount = keyof Omit<ShadowSettings, 'enabled'>

function withAmount(amount: Amount, value: number): Level {
  const level = currentLevel()
  return level.shadows[amount] === value
    ? level
    : { ...level, shadows: { ...level.shadows, [amount]: value } }
}

export function ShadowControls(): ReactNode {
  const shadows = useLevel((level) => level.shadows)
  const slider = (amount: Amount, caption: string): ReactNode => (
    <Field label={caption}>
      <Slider
        label={`Shadow ${amount}`}
        value={shadows[amount]}
        min={0.1}
        max={1}
        step={0.05}
        disabled={!shadows.enabled}
        onPreview={(value) => showDraft(withAmount(amount, value))}
        onCommit={(value) => commitLevel(`Shadow ${amount}`, withAmount(amount, value))}
      />
    </Field>
  )
  return (
    <Popover label="Shadow settings" trigger={<IconButton label="Shadows" icon={Blend} />}>
      <Checkbox
        label="Show shadows"
        checked={shadows.enabled}
        onChange={() => void runCommand('view.shadows')}
      />
      {slider('length', 'Length')}
      {slider('strength', 'Strength')}
    </Popover>
  )
}
