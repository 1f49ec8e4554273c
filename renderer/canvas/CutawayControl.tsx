import type { ReactNode } from 'react'
import { highestHeight } from '../../shared/level/heights'
import { CommandButton } from '../editor/commands/CommandButton'
import { cutawayState, setCeiling } from '../editor/cutaway'
import { playEffectsState } from '../editor/playEffects'
import { useActiveDocument, useEditor, useEditorState, useLevel } from '../editor/useEditor'
import { Slider } from '../widgets/Slider'
import styles from './Panes.module.css'

/** Cuts away all above a height. A flat level has no use for it, and play shows the whole level. */
export function CutawayControl(): ReactNode {
  const editor = useEditor()
  const highest = useLevel(highestHeight)
  const documentId = useActiveDocument(({ id }) => id)
  const ceiling = useEditorState(cutawayState, ({ ceilings }) => ceilings.get(documentId))
  const playing = useEditorState(playEffectsState, (effects) => effects.playing)
  if (playing || (highest === 0 && ceiling === undefined)) return null
  const cut = (height: number): void => setCeiling(editor, height)
  return (
    <div className={styles.cutaway}>
      <CommandButton id="view.cutaway" small />
      {ceiling !== undefined && (
        <>
          <div>
            <Slider
              label="Cut away above"
              value={ceiling}
              min={0}
              max={Math.max(1, highest, ceiling)}
              onPreview={cut}
              onCommit={cut}
            />
          </div>
          <output aria-hidden>{ceiling}</output>
        </>
      )}
    </div>
  )
}
