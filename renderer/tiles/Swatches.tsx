import { Toolbar } from 'radix-ui'
import type { KeyboardEvent, ReactNode } from 'react'

/** Swatches wrap as the panel's width allows, so their rows are read off the page. */
function stepByRow(event: KeyboardEvent<HTMLElement>): void {
  const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key]
  if (!direction || event.altKey || event.ctrlKey || event.metaKey) return
  event.preventDefault()
  const from = (event.target as Element).getBoundingClientRect()
  const [nearest] = [...event.currentTarget.querySelectorAll('button')]
    .map((swatch) => {
      const { x, y, width } = swatch.getBoundingClientRect()
      const aside = Math.abs(x + width / 2 - from.x - from.width / 2)
      return { swatch, ahead: Math.round(direction * (y - from.y)), aside }
    })
    .filter(({ ahead }) => ahead > 0)
    .sort((a, b) => a.ahead - b.ahead || a.aside - b.aside)
  nearest?.swatch.focus()
}

/** Other panels borrow the palette's room, as Properties does when an object is placed. */
function keepChosenInSight(swatches: HTMLElement | null): (() => void) | undefined {
  const palette = swatches?.parentElement
  if (!palette) return undefined
  let height = palette.clientHeight
  const observer = new ResizeObserver(() => {
    if (palette.clientHeight < height)
      swatches.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' })
    height = palette.clientHeight
  })
  observer.observe(palette)
  return () => observer.disconnect()
}

/** Holds each `Swatch` of a palette, and gives them the arrow keys. */
export function Swatches(props: Toolbar.ToolbarProps): ReactNode {
  return <Toolbar.Root ref={keepChosenInSight} onKeyDown={stepByRow} {...props} />
}
