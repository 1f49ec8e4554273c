import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Brush, Coins, Flag, Footprints, Lock } from 'lucide-react'
import type { ReactNode } from 'react'
import { tileIdOf } from '../../shared/level/cell'
import { tilesetOf } from '../../shared/level/tileRoles'
import { DASH, DOWN, JUMP, LEFT, RIGHT, UP, type Keys as HeldKeys } from '../../shared/play/keys'
import { clockText } from '../../shared/play/session/clockText'
import { labelOfHeld } from '../../shared/play/session/heldItems'
import { panesState } from '../editor/panes'
import { useEditor, useEditorState, useLevel, useSetting } from '../editor/useEditor'
import { TileThumb } from '../tiles/TileThumb'
import { Button } from '../widgets/Button'
import { Keys } from '../widgets/Keys'
import { Segmented } from '../widgets/Segmented'
import { playState } from './playState'
import styles from './PlayHud.module.css'

const ARROWS = [
  [LEFT, ArrowLeft],
  [UP, ArrowUp],
  [DOWN, ArrowDown],
  [RIGHT, ArrowRight],
] as const

const CLICKS = [
  { value: false, label: 'Click walks', icon: Footprints },
  { value: true, label: 'Click paints', icon: Brush },
]

function ReplayKeys({ keys, canDash }: { readonly keys: HeldKeys; readonly canDash: boolean }): ReactNode {
  return (
    <>
      <span>Replay</span>
      <span className={styles.replay} aria-hidden>
        {ARROWS.map(([key, Icon]) => (
          <kbd key={key} data-held={keys & key ? '' : undefined}>
            <Icon size={12} />
          </kbd>
        ))}
        <kbd data-held={keys & JUMP ? '' : undefined}>Space</kbd>
        {canDash && <kbd data-held={keys & DASH ? '' : undefined}>Shift</kbd>}
      </span>
      <span>Press one to take over</span>
    </>
  )
}

function Help({ canDash }: { readonly canDash: boolean }): ReactNode {
  const isWalk = useLevel(({ mode }) => mode === 'walk')
  const [clickPaints, setClickPaints] = useSetting(playState, 'clickPaints')
  return isWalk ? (
    <>
      <Segmented label="What a click does" value={clickPaints} options={CLICKS} onChange={setClickPaints} />
      <span>Arrow keys walk</span>
    </>
  ) : (
    <>
      <span>Arrow keys run and climb</span>
      <span>
        <Keys shortcut="Space" /> jumps
      </span>
      {canDash && (
        <span>
          <Keys shortcut="Shift" /> dashes
        </span>
      )}
    </>
  )
}

/** The score and the controls, over the panes while the level is played. */
export function PlayHud(): ReactNode {
  const editor = useEditor()
  const tally = useEditorState(playState, (play) => play.tally)
  const panesHaveTitles = useEditorState(panesState, ({ count }) => count > 1)
  if (!tally) return null
  const { collected, coins, score, seconds, finished, held, barred, replayKeys, canDash } = tally
  return (
    <section className={styles.hud} aria-label="Game" data-below-titles={panesHaveTitles || undefined}>
      <div className={styles.bar}>
        <span>
          <Coins size={14} />
          <output aria-label="Coins">{`${collected} / ${coins}`}</output>
        </span>
        <span>
          Score
          <output aria-label="Score" aria-live="off">
            {score}
          </output>
        </span>
        <span role="timer">{clockText(seconds)}</span>
      </div>
      {held.length > 0 && (
        <ul className={styles.bar} aria-label="Held">
          {held.map((item) => {
            const tileset = tilesetOf(item.level, item.look)
            return (
              <li key={item.name}>
                {tileset && <TileThumb tileset={tileset} tileId={tileIdOf(item.look)} size={24} />}
                {labelOfHeld(item)}
              </li>
            )
          })}
        </ul>
      )}
      {barred && (
        <div className={styles.bar} aria-live="polite">
          <span>
            <Lock size={14} /> {barred}
          </span>
        </div>
      )}
      {finished && (
        <div className={styles.bar} role="alert">
          <strong>
            <Flag size={14} /> Finished in {clockText(seconds)}
          </strong>
          <Button variant="primary" onClick={() => editor.commands.run('play.again')}>
            Play again
          </Button>
        </div>
      )}
      <div className={styles.bar} data-help>
        {replayKeys === null ? (
          <Help canDash={canDash} />
        ) : (
          <ReplayKeys keys={replayKeys} canDash={canDash} />
        )}
        <span>
          <Keys shortcut="Escape" /> edits
        </span>
      </div>
    </section>
  )
}
