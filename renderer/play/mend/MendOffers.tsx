import { useEffect, useRef, type ReactNode } from 'react'
import { countOf } from '../../../shared/formats/phrases'
import type { Mend } from '../../../shared/mend/mend'
import { findEntry } from '../../../shared/project/project'
import { useActiveDocument, useEditor, useEditorState } from '../../editor/useEditor'
import { reportError } from '../../widgets/reportError'
import { mendState, showOffer, takeOffer } from './mending'
import { OFFER_COLORS } from './offerColors'
import styles from './MendOffers.module.css'

const MEASURING_MS = 50

const listed = (names: readonly string[]): string =>
  new Intl.ListFormat('en-GB').format(names.map((name) => `“${name}”`))

function Offer({ offer, index }: { readonly offer: Mend; readonly index: number }): ReactNode {
  const editor = useEditor()
  const levelId = useActiveDocument((document) => document.levelId)
  const project = editor.project.value
  const { title, size, cures, changes } = offer
  const elsewhere = [...new Set(changes.map(({ level }) => level))].flatMap(
    (id) => (project && id !== levelId && findEntry(project, id)?.name) || [],
  )
  const facts = [
    countOf(size, 'cell') + (elsewhere.length > 0 ? ` in ${listed(elsewhere)}` : ''),
    ...(cures > 1 ? [`cures ${cures} problems`] : []),
  ]
  const [show, hide] = [() => showOffer(editor, index), () => showOffer(editor, null)]
  return (
    <button
      type="button"
      className={styles.offer}
      // An offer that merely appears under the pointer mustn't move the cameras.
      onPointerMove={show}
      onPointerLeave={hide}
      onFocus={show}
      onBlur={hide}
      onClick={() => void takeOffer(editor, offer).catch(reportError)}
    >
      <span className={styles.number} style={{ background: OFFER_COLORS[index] }}>
        {index + 1}
      </span>
      <span className={styles.words}>
        {title} <span className={styles.facts}>{facts.join(' · ')}</span>
      </span>
      <span className={styles.apply}>Apply</span>
    </button>
  )
}

/** The offers for the problem that is being mended, as they are found. */
export function MendOffers(): ReactNode {
  const { offers, done, barredLayers } = useEditorState(mendState)
  const box = useRef<HTMLFieldSetElement>(null)
  const isOver = done === null
  // The list makes room for a row that has grown only once it has measured it. The row's top has Cancel.
  useEffect(() => {
    const timer = setTimeout(
      () => box.current?.closest('li')?.scrollIntoView({ block: 'nearest' }),
      MEASURING_MS,
    )
    return () => clearTimeout(timer)
  }, [offers.length, isOver])
  return (
    <fieldset ref={box} className={styles.offers} aria-label="Mends" aria-busy={!isOver}>
      {offers.map((offer, index) => (
        <Offer key={index} offer={offer} index={index} />
      ))}
      {done !== null && (
        <label className={styles.note}>
          {offers.length > 0 ? 'Looking for others…' : 'Looking for a mend…'}
          <progress className={styles.progress} value={done || undefined} />
        </label>
      )}
      {isOver && offers.length === 0 && (
        <output className={styles.note}>
          No small edit was found that cures this and causes no other problem.
          {barredLayers.length > 0 && ` Locked or hidden, and so left alone: ${listed(barredLayers)}.`}
        </output>
      )}
    </fieldset>
  )
}
