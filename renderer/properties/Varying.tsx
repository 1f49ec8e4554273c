import { useRef, type ReactNode, type SyntheticEvent } from 'react'
import { Tooltip } from '../widgets/Tooltip'
import styles from './properties.module.css'

interface VaryingProps {
  readonly label: string
  readonly varies: boolean | undefined
  /** Gives every selected thing the value that is shown. */
  readonly onUnify: () => void
  readonly children: ReactNode
}

/** Around a field that shows the first of several values. A field alone takes that value, typed again, for no change. */
export function Varying({ label, varies, onUnify, children }: VaryingProps): ReactNode {
  const retyped = useRef(false)

  function finish({ target, currentTarget }: SyntheticEvent, confirmed: boolean): void {
    retyped.current = false
    const field = target as HTMLElement
    // Events also come from popovers, whose fields hold other things.
    if (varies && confirmed && currentTarget.contains(field) && field.dataset.field === 'settled') onUnify()
  }

  return (
    <>
      <span
        className={styles.varying}
        onInputCapture={() => (retyped.current = true)}
        onKeyDownCapture={(event) => {
          if (event.key === 'Escape') retyped.current = false
          if (event.key === 'Enter' && !event.shiftKey) finish(event, true)
        }}
        onBlurCapture={(event) => finish(event, retyped.current)}
      >
        {children}
      </span>
      {varies && (
        <Tooltip label="Give all the value shown">
          <button
            type="button"
            className={styles.varies}
            aria-label={`${label} varies: set all`}
            onClick={onUnify}
          >
            varies
          </button>
        </Tooltip>
      )}
    </>
  )
}
