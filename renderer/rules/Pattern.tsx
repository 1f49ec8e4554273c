import { useState, type KeyboardEvent, type ReactNode } from 'react'
import {
  patternCellShape,
  placeOfStep,
  stepsWithin,
  type PatternCellShape,
} from '../../shared/edit/ruleMaking/patternLayout'
import { CENTRE, testsAt } from '../../shared/edit/ruleMaking/ruleParts'
import type { Point } from '../../shared/level/geometry'
import type { CellTest, Rule } from '../../shared/level/rules'
import { BADGE_INK } from '../tiles/roleBadges'
import { lookOf } from './conditionLooks'
import type { Editing } from './ruleEditor'
import styles from './rules.module.css'

const OUTLINES: Readonly<Record<PatternCellShape, string>> = {
  square: 'M-.46-.46H.46V.46H-.46z',
  diamond: 'M0-.65.65 0 0 .65-.65 0z',
  pointy: 'M0-.53.46-.265V.265L0 .53-.46.265V-.265z',
  flat: 'M-.53 0-.265-.46H.265L.53 0 .265.46H-.265z',
}

const ARROW_STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

const isAt = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y

interface PatternProps {
  readonly editing: Editing
  readonly rule: Rule
  /** Makes it an editor. The right button and Shift ask for the opposite. */
  readonly onPress?: (step: Point, opposite: boolean) => void
}

/** What must be there fills its cell, and what must not is crossed out. A second test is drawn small. */
function TestMark({
  editing,
  test,
  isSecond,
}: {
  editing: Editing
  test: CellTest
  isSecond: boolean
}): ReactNode {
  const { color, sign } = lookOf(editing, test)
  const outline = OUTLINES[patternCellShape(editing.level)]
  return (
    <g transform={isSecond ? 'translate(.2 .2) scale(.5)' : undefined}>
      <path d={outline} fill={color} fillOpacity={test.not ? 0.3 : 1} />
      {test.not && <path d="M-.24-.24.24.24M.24-.24-.24.24" className={styles.cross} />}
      {sign && (
        <text
          className={styles.sign}
          fill={test.not ? 'var(--text)' : BADGE_INK}
          transform={test.not ? 'translate(-.3 -.28) scale(.5)' : undefined}
        >
          {sign}
        </text>
      )}
    </g>
  )
}

function describe(editing: Editing, step: Point, tests: readonly CellTest[]): string {
  const asked = tests.map((test) => `${test.not ? 'not ' : ''}${lookOf(editing, test).name}`).join(', ')
  return `${isAt(step, CENTRE) ? 'Centre' : `${step.x}, ${step.y}`}: ${asked || 'free'}`
}

export function Pattern({ editing, rule, onPress }: PatternProps): ReactNode {
  const { level } = editing
  const [cursor, setCursor] = useState(CENTRE)
  const usual = stepsWithin(level, rule.size >> 1)
  const steps = [...usual, ...rule.pattern.filter((test) => !usual.some((step) => isAt(step, test)))]
  const reach =
    0.68 + Math.max(...steps.flatMap((step) => Object.values(placeOfStep(level, step)).map(Math.abs)))
  const outline = OUTLINES[patternCellShape(level)]
  const focusable = steps.find((step) => isAt(step, cursor)) ?? CENTRE

  function onKeyDown(event: KeyboardEvent<SVGGElement>, step: Point): void {
    const by = ARROW_STEPS[event.key]
    const next = by && steps.findIndex((other) => isAt(other, { x: step.x + by.x, y: step.y + by.y }))
    if (next !== undefined)
      (event.currentTarget.parentElement!.children[next] as SVGGElement | undefined)?.focus()
    else if (event.key === 'Enter' || event.key === ' ') onPress?.(step, event.shiftKey)
    else return
    event.preventDefault()
  }

  const pressable = (step: Point): object => ({
    role: 'button',
    tabIndex: isAt(step, focusable) ? 0 : -1,
    'aria-label': describe(editing, step, testsAt(rule, step)),
    onFocus: () => setCursor(step),
    onClick: ({ shiftKey }: MouseEvent) => onPress?.(step, shiftKey),
    onKeyDown: (event: KeyboardEvent<SVGGElement>) => onKeyDown(event, step),
    onContextMenu(event: MouseEvent) {
      event.preventDefault()
      onPress?.(step, true)
    },
  })

  return (
    <svg
      className={onPress ? styles.pattern : styles.smallPattern}
      viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}
      {...(onPress ? { role: 'group', 'aria-label': 'Pattern' } : { 'aria-hidden': true })}
    >
      {steps.map((step, index) => {
        const { x, y } = placeOfStep(level, step)
        return (
          <g key={index} transform={`translate(${x} ${y})`} {...(onPress && pressable(step))}>
            <path d={outline} className={styles.free} />
            {testsAt(rule, step).map((test, i) => (
              <TestMark key={i} editing={editing} test={test} isSecond={i > 0} />
            ))}
            {onPress && <path d={outline} className={isAt(step, CENTRE) ? styles.centre : styles.rim} />}
          </g>
        )
      })}
    </svg>
  )
}
