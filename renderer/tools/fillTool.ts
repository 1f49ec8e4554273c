import { PaintBucket } from 'lucide-react'
import { fillRegion } from '../../shared/edit/fillRegion'
import { currentPaint } from '../state/brush'
import { explainIdleStroke } from './explainIdleStroke'
import { StampOptions } from './options/StampOptions'
import { pickGesture } from './pickGesture'
import { runEdit } from './runEdit'
import { cellGhost } from './stampStroke'
import type { Tool } from './tool'
import { paintSettings, strokeSeed } from './toolSettings'

export const fillTool: Tool = {
  id: 'fill',
  title: 'Fill',
  hint: 'Click to fill the joined cells that look the same.',
  icon: PaintBucket,
  shortcut: 'F',
  takesAnyPaint: true,
  press({ cell }) {
    explainIdleStroke(cell)
    void runEdit('Fill', (level) => fillRegion(level, paintSettings(), currentPaint(), cell, strokeSeed()))
    return null
  },
  pressSecondary: pickGesture,
  hover: cellGhost,
  Options: StampOptions,
}
