import { Blocks, WandSparkles } from 'lucide-react'
import { alikeCells } from '../../shared/edit/cells/alikeCells'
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

export const sameTileTool: Tool = {
  id: 'sameTile',
  title: 'Select same tile',
  hint: `Click for every cell that looks the same. ${MODE_HINT}`,
  icon: Blocks,
  shortcut: 'S',
  cursor: 'crosshair',
  press: (editor, pointer) => selectByClick(editor, pointer, alikeCells),
  pressSecondary: selectNone,
  Options: SelectionOptions,
}
