import type { ReactNode } from 'react'
import { CommandButton } from '../../editor/commands/CommandButton'
import { Select } from '../../widgets/Select'
import { useObjectSettings } from '../objectSettings'

const DIVISIONS = [
  { value: 1, label: 'Cell' },
  { value: 2, label: '½ cell' },
  { value: 4, label: '¼ cell' },
] as const

export function SnapOptions(): ReactNode {
  const value = useObjectSettings((settings) => settings.divisions)
  return (
    <>
      <CommandButton id="objects.snap" />
      <Select
        label="Snapping step"
        width={76}
        value={value}
        options={DIVISIONS}
        onChange={(divisions) => useObjectSettings.setState({ divisions, snap: true })}
      />
    </>
  )
}
