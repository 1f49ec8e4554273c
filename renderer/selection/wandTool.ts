import { WandSparkles } from 'lucide-react'
import { floodRegion } from '../../shared/edit/cells/floodRegion'
import type { Tool } from '../editor/tool'
import { MODE_HINT, selectByClick, selectNone } from './selecting'
import { SelectionOptions } from './SelectionOptions'

export const wandTool: Tool = {
  id: 'wand',
  title: 'Magic wand',
  hint: `Click for the joined cells that look the same. ${MODE_HINT}`,
  icon: WandSparkles,
  shortcut: 'W',
  cursor: 'crosshair',
  press: (editor, pointer) => selectByClick(editor, pointer, floodRegion),
  pressSecondary: selectNone,
  Options: SelectionOptions,
}
