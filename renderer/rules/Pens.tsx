import { Toolbar } from 'radix-ui'
import type { ReactNode } from 'react'
import { MAX_HEIGHT } from '../../shared/level/heights'
import type { Condition } from '../../shared/level/rules'
import { sameJson } from '../../shared/plainValues'
import { BADGE_INK } from '../tiles/roleBadges'
import { Swatches } from '../tiles/Swatches'
import { Checkbox } from '../widgets/Checkbox'
import { NumberField } from '../widgets/NumberField'
import { lookOf } from './conditionLooks'
import type { Editing } from './ruleEditor'
import styles from './rules.module.css'

interface PensProps {
  readonly label: string
  readonly editing: Editing
  readonly offered: readonly Condition[]
  readonly pen: Condition
  readonly onPen: (pen: Condition) => void
}

function HeightFields({
  pen,
  onPen,
}: Pick<PensProps, 'onPen'> & { pen: Condition & { kind: 'height' } }): ReactNode {
  const range = { integer: true, min: -MAX_HEIGHT, max: MAX_HEIGHT, width: 76 }
  return (
    <div className={styles.line}>
      <NumberField
        label="Lowest"
        prefix="from"
        {...range}
        value={pen.min}
        onCommit={(min) => onPen({ ...pen, min, max: Math.max(min, pen.max) })}
      />
      <NumberField
        label="Highest"
        prefix="to"
        {...range}
        value={pen.max}
        onCommit={(max) => onPen({ ...pen, max, min: Math.min(max, pen.min) })}
      />
      <Checkbox
        label="Above centre"
        checked={pen.relative}
        onChange={(relative) => onPen({ ...pen, relative })}
      />
    </div>
  )
}

/** A row of the things that a pattern can ask for, of which one is in hand. */
export function Pens({ label, editing, offered, pen, onPen }: PensProps): ReactNode {
  return (
    <>
      <Swatches className={styles.pens} aria-label={label}>
        {offered.map((condition, index) => {
          const { name, color, sign } = lookOf(editing, condition)
          const isHeight = condition.kind === 'height'
          const isInHand = isHeight ? pen.kind === 'height' : sameJson(condition, pen)
          return (
            <Toolbar.Button
              key={index}
              className={styles.choice}
              aria-pressed={isInHand}
              onClick={() => isInHand || onPen(condition)}
            >
              <span aria-hidden className={styles.chip} style={{ background: color, color: BADGE_INK }}>
                {sign}
              </span>
              <span className={styles.name}>{isHeight ? 'Height' : name}</span>
            </Toolbar.Button>
          )
        })}
      </Swatches>
      {pen.kind === 'height' && <HeightFields pen={pen} onPen={onPen} />}
    </>
  )
}
