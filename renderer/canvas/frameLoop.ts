/** Says whether it needs another frame. */
type FrameTask = (time: number) => boolean

const tasks = new Set<FrameTask>()
let wanted = false
let running = false

function runFrame(time: number): void {
  // Staying a frame longer than needed keeps pace with a caller whose own loop runs just before this one.
  running = wanted
  if (!running) return
  wanted = false
  requestAnimationFrame(runFrame)
  for (const task of tasks) if (task(time)) wanted = true
}

export function requestFrame(): void {
  wanted = true
  if (running) return
  running = true
  requestAnimationFrame(runFrame)
}

/** Runs a task in each frame that is requested, until the result is called. */
export function addFrameTask(task: FrameTask): () => void {
  tasks.add(task)
  requestFrame()
  return () => tasks.delete(task)
}
