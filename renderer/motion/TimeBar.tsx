import { Clock, Pause, Play } from 'lucide-react'
import { useEffect, useLayoutEffect, useMemo, useState, type ReactNode } from 'react'
import { CommandButton } from '../editor/commands/CommandButton'
import { playEffectsState } from '../editor/playEffects'
import { useActiveDocument, useEditor, useEditorState } from '../editor/useEditor'
import { IconButton } from '../widgets/IconButton'
import { Slider } from '../widgets/Slider'
import { useMotion, type LevelMotion } from './levelMotion'
import { MotionPreview, previewSpan } from './previewMotion'
import styles from './TimeBar.module.css'

const SLIDER_STEP = 0.05
/** After a longer gap, such as a hidden tab, the preview carries on from where it was. */
const LONGEST_FRAME_MS = 250

function Bar({ moving }: { readonly moving: LevelMotion }): ReactNode {
  const editor = useEditor()
  const [seconds, setSeconds] = useState(0)
  const [runs, setRuns] = useState(false)
  const preview = useMemo(() => new MotionPreview(editor, moving), [editor, moving])
  const span = useMemo(() => previewSpan(moving), [moving])

  useLayoutEffect(() => (seconds > 0 ? preview.show(seconds) : preview.end()), [preview, seconds])
  useLayoutEffect(() => () => preview.end(), [preview])
  useEffect(() => {
    if (!runs) return undefined
    let last = 0
    let request = requestAnimationFrame(function frame(now) {
      const elapsed = Math.min(LONGEST_FRAME_MS, now - (last || now))
      last = now
      setSeconds((before) => before + elapsed / 1000)
      request = requestAnimationFrame(frame)
    })
    return () => cancelAnimationFrame(request)
  }, [runs])

  function goTo(time: number): void {
    setRuns(false)
    setSeconds(time)
  }

  // The clock runs on past the slider's end, since the things in a level seldom share a period.
  const place = seconds > span ? seconds % span : seconds
  // Monsters alone leave nothing to time, so the bar keeps out of the way until it is wanted.
  const isTucked = moving.motion.lifts.length + moving.motion.ledges.length === 0 && seconds === 0 && !runs
  return (
    <fieldset data-tucked={isTucked || undefined} className={styles.bar} aria-label="Moving things">
      <IconButton
        small
        label={runs ? 'Pause the preview' : 'Preview what moves'}
        icon={runs ? Pause : isTucked ? Clock : Play}
        onClick={() => setRuns(!runs)}
      />
      <div>
        <Slider
          label="Time"
          value={place}
          min={0}
          max={span}
          step={SLIDER_STEP}
          onPreview={goTo}
          onCommit={goTo}
        />
      </div>
      <span aria-hidden>{seconds.toFixed(1)} s</span>
      <CommandButton id="motion.paths" small />
      <CommandButton id="objects.motion" small />
    </fieldset>
  )
}

/** Previews all that moves. It is there only in a level where something does, and not during play. */
export function TimeBar(): ReactNode {
  const moving = useMotion()
  const documentId = useActiveDocument(({ id }) => id)
  const playing = useEditorState(playEffectsState, (effects) => effects.playing)
  return moving && !playing && <Bar key={documentId} moving={moving} />
}
