import { ArrowUp, MousePointerClick, X } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import { withAnimation } from '../../../shared/edit/tilesets/updateTiles'
import { tileIndexOf } from '../../../shared/level/sheetIds'
import type { AnimationStep, Tileset } from '../../../shared/level/tileset'
import type { Editor } from '../../editor/Editor'
import { useEditor } from '../../editor/useEditor'
import { TileThumb } from '../../tiles/TileThumb'
import { Button } from '../../widgets/Button'
import { Field } from '../../widgets/Field'
import { IconButton } from '../../widgets/IconButton'
import { NumberField } from '../../widgets/NumberField'
import { editTileset } from '../editTileset'
import styles from './tileset.module.css'

interface AnimationEditorProps {
  readonly tileset: Tileset
  readonly tileId: number
  readonly adding: boolean
  readonly onAdding: (adding: boolean) => void
}

const USUAL_MILLISECONDS = 150
const DURATION = { integer: true, min: 1, max: 3_600_000, step: 10, suffix: 'ms' }

/** Puts tiles after the frames that are `kept`. They last as long as the animation's last frame did. */
export function setFrames(
  editor: Editor,
  tileset: Tileset,
  tileId: number,
  frameIds: readonly number[],
  kept: readonly AnimationStep[] = [],
): void {
  const milliseconds = tileset.tiles[tileId]?.animation?.at(-1)?.milliseconds ?? USUAL_MILLISECONDS
  const frames = [...kept, ...frameIds.map((id) => ({ tileId: id, milliseconds }))]
  editTileset(editor, 'Change animation', tileset, (before) => withAnimation(before, tileId, frames))
}

function Playing({
  tileset,
  frames,
}: {
  readonly tileset: Tileset
  readonly frames: readonly AnimationStep[]
}): ReactNode {
  const [count, setCount] = useState(0)
  const { tileId, milliseconds } = frames[count % frames.length]!
  useEffect(() => {
    // As in Tiled, a frame of no length holds for ever.
    if (milliseconds === 0) return
    const timer = setTimeout(() => setCount(count + 1), milliseconds)
    return () => clearTimeout(timer)
  }, [count, milliseconds])
  return <TileThumb tileset={tileset} tileId={tileId} size={64} />
}

export function AnimationEditor({ tileset, tileId, adding, onAdding }: AnimationEditorProps): ReactNode {
  const editor = useEditor()
  const frames = tileset.tiles[tileId]?.animation ?? []
  const set = (changed: readonly AnimationStep[]): void =>
    editTileset(editor, 'Change animation', tileset, (before) => withAnimation(before, tileId, changed))
  return (
    <>
      <div className={styles.row}>
        {frames.length > 0 && <Playing tileset={tileset} frames={frames} />}
        <Button
          icon={MousePointerClick}
          variant={adding ? 'primary' : 'secondary'}
          onClick={() => onAdding(!adding)}
        >
          {adding ? 'Stop adding' : 'Add frames'}
        </Button>
        {frames.length > 0 && <Button onClick={() => set([])}>Clear</Button>}
      </div>
      {adding && <p className={styles.help}>Click tiles in the order that they should play.</p>}
      {frames.length > 1 && (
        <Field label="Every frame">
          <NumberField
            {...DURATION}
            label="Length of every frame"
            value={frames[0]!.milliseconds}
            onCommit={(milliseconds) => set(frames.map((frame) => ({ ...frame, milliseconds })))}
          />
        </Field>
      )}
      {frames.map((frame, i) => (
        <div key={i} className={styles.row}>
          <TileThumb tileset={tileset} tileId={frame.tileId} size={28} />
          <span className={styles.frameName}>Tile {tileIndexOf(tileset, frame.tileId)}</span>
          <NumberField
            {...DURATION}
            label={`Length of frame ${i + 1}`}
            value={frame.milliseconds}
            onCommit={(milliseconds) => set(frames.with(i, { ...frame, milliseconds }))}
          />
          <IconButton
            small
            label={`Move frame ${i + 1} earlier`}
            icon={ArrowUp}
            disabled={i === 0}
            onClick={() => set(frames.toSpliced(i - 1, 2, frame, frames[i - 1]!))}
          />
          <IconButton
            small
            label={`Remove frame ${i + 1}`}
            icon={X}
            onClick={() => set(frames.toSpliced(i, 1))}
          />
        </div>
      ))}
    </>
  )
}
