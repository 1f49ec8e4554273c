import { useEffect, useState } from 'react'
import type { Job } from '../../shared/job'
import { reportError } from '../widgets/reportError'

const SLICE_MS = 20

/** Runs a job in slices, afresh whenever `start` is new. Until that ends, `result` is the one before. */
export function useJob<T>(start: () => Job<T>): { result: T | undefined; isCurrent: boolean } {
  const [done, setDone] = useState<{ start: () => Job<T>; result: T }>()
  useEffect(() => {
    const job = start()
    let timer = setTimeout(function advance() {
      const end = performance.now() + SLICE_MS
      try {
        let step = job.next()
        while (!step.done && performance.now() < end) step = job.next()
        if (step.done) setDone({ start, result: step.value })
        else timer = setTimeout(advance)
      } catch (error) {
        reportError(error)
      }
    })
    return () => clearTimeout(timer)
  }, [start])
  return { result: done?.result, isCurrent: done?.start === start }
}
