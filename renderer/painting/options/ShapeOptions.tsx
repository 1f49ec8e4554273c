import type { ReactNode } from 'react'
import { useEditor, useEditorState } from '../../editor/useEditor'
import { Divider } from '../../widgets/Divider'
import { Segmented } from '../../widgets/Segmented'
import { toolSettingsState } from '../toolSettings'
import { StampOptions } from './StampOptions'

const STYLES = [
  { value: 'filled', label: 'Filled' },
  { value: 'outline', label: 'Outline' },
] as const

export function ShapeOptions(): ReactNode {
  const editor = useEditor()
  const style = useEditorState(toolSettingsState, (settings) => settings.shapeStyle)
  return (
    <>
      <Segmented
        label="Shape style"
        value={style}
        options={STYLES}
        onChange={(shapeStyle) => editor.set(toolSettingsState, { shapeStyle })}
      />
      <Divider />
      <StampOptions />
    </>
  )
}
