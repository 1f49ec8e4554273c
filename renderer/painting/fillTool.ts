import { PaintBucket } from 'lucide-react'
import { fillRegion } from '../../shared/edit/paint/fillRegion'
import { toolLevel } from '../editor/gridInHand'
import { runEdit } from '../editor/runEdit'
import type { Tool } from '../editor/tool'
import { currentPaint } from './brush'
import { explainIdleStroke } from './explainIdleStroke'
import { StampOptions } from './options/toolOptions'
import { pickGesture } from './pickGesture'
import { cellGhost } from './stampStroke'
import { paintSettings, strokeSeed } from './toolSettings'

export const fillTool: Tool = {
  id: 'fill',
  title: 'Fill',
  hint: 'Click to fill the joined cells that look the same.',
  icon: PaintBucket,
  shortcut: 'F',
  takesPaint: () => true,
  press(editor, { cell }) {
    explainIdleStroke(editor, cell)
    void runEdit(editor, 'Fill', (level) =>
      fillRegion(
        toolLevel(editor, level),
        paintSettings(editor),
        currentPaint(editor),
        cell,
        strokeSeed(editor),
      ),
    )
    return null
  },
  pressSecondary: pickGesture,
  hover: cellGhost,
  Options: StampOptions,
}
