const SLICE_MS = 5

/** Lets input and painting through. A message is used, since a hidden tab's timers may wait for a minute. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.addEventListener('message', () => resolve(port1.close()))
    port1.start()
    port2.postMessage(null)
  })
}

/** Gives a function that pauses only once a slice of time has been used. */
export function pacer(): () => Promise<void> {
  let end = performance.now() + SLICE_MS
  return async () => {
    if (performance.now() < end) return
    await nextTask()
    end = performance.now() + SLICE_MS
  }
}

export async function runInSlices<T>(job: Generator<void, T>): Promise<T> {
  const pause = pacer()
  for (let step = job.next(); ; step = job.next()) {
    if (step.done) return step.value
    await pause()
  }
}

/** Waits for `milliseconds`, but only while the page is in sight. */
export function restWhileVisible(milliseconds: number): Promise<void> {
  if (document.hidden) return nextTask()
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer)
      document.removeEventListener('visibilitychange', wake)
      resolve()
    }
    const timer = setTimeout(wake, milliseconds)
    document.addEventListener('visibilitychange', wake)
  })
}

const IDLE_TIMEOUT_MS = 50
/** A pan or a stroke has ended when it has been quiet for this long. */
const QUIET_MS = 120
const MOST_PATIENCE_MS = 1000

/** Waits for a moment with nothing to draw, and then, within reason, for a pan or a stroke to end. */
export async function untilIdle(): Promise<void> {
  const end = performance.now() + MOST_PATIENCE_MS
  const done = new AbortController()
  const hands = { moved: false }
  const options = { capture: true, passive: true, signal: done.signal }
  window.addEventListener('wheel', () => (hands.moved = true), options)
  window.addEventListener('pointermove', ({ buttons }) => (hands.moved ||= buttons !== 0), options)
  await new Promise((resume) => requestIdleCallback(resume, { timeout: IDLE_TIMEOUT_MS }))
  while (hands.moved && performance.now() < end) {
    hands.moved = false
    await restWhileVisible(QUIET_MS)
  }
  done.abort()
}
