/**
 * Releasing Alt focuses the system's menu bar unless the page cancels it, even if Alt was held for a drag.
 * Only a tap of Alt alone is let through.
 */
export function keepAltFromMenuBar(page: Pick<Window, 'addEventListener'>): void {
  let isDragging = false
  let isTap = false
  const early = { capture: true, passive: true }
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    page.addEventListener(
      type,
      ({ buttons }) => {
        isDragging = buttons !== 0
        if (isDragging) isTap = false
      },
      early,
    )
  }
  page.addEventListener('wheel', () => (isTap = false), early)
  page.addEventListener(
    'keydown',
    ({ key, repeat }) => {
      if (!repeat) isTap = key === 'Alt' && !isDragging
    },
    early,
  )
  page.addEventListener(
    'keyup',
    (event) => {
      if (event.key === 'Alt' && !isTap) event.preventDefault()
    },
    { capture: true },
  )
}
