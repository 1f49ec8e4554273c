import type { Camera } from '../../shared/views/spaces'

/** What all panes together may spend on new blocks in one frame. The rest waits for a later one. */
const BUDGET_MS = {
  moving: 3,
  /** For a stroke's blocks. The edit itself and showing the picture need the rest of the frame. */
  resting: 5,
  catchUp: 30,
  /** With no earlier picture fit to stand in, a short wait looks better than a level that comes in pieces. */
  jump: 50,
  most: 500,
}

/** A frame of more pixels than this takes longer to show, so a jump waits longer for a whole one. */
const PLAIN_PIXELS = 1.3e6

const PATIENT_FRAMES = 6

/** More than this between two frames' drawing means that the machine is busy. */
const SLOW_FRAME_MS = 50

/** A larger step than one notch of the wheel or one zoom key. */
const JUMP_ZOOM = 1.5

type Move = 'jump' | 'moving' | 'resting'

function moveFrom(last: Camera | null, { x, y, zoom, width, height }: Camera): Move {
  if (!last || Math.max(zoom / last.zoom, last.zoom / zoom) > JUMP_ZOOM) return 'jump'
  const distance = Math.max(Math.abs(x - last.x) / width, Math.abs(y - last.y) / height) * zoom
  if (distance > 0.5) return 'jump'
  return distance > 0 || zoom !== last.zoom ? 'moving' : 'resting'
}

/** Decides how long each of a pane's frames may draw. */
export class DrawingTime {
  #move: Move = 'resting'
  #framesBehind = 0
  /** When the last frame was drawn, if it was left unfinished. */
  #leftAt: number | null = null

  /** `last` is the camera of the last frame, if that showed the same thing. */
  allow(last: Camera | null, camera: Camera, now: number): number {
    const isBehind = this.#leftAt !== null && last?.zoom === camera.zoom
    const move = moveFrom(last, camera)
    if (!(isBehind && move === 'resting' && this.#move === 'jump')) this.#move = move
    this.#framesBehind = isBehind ? this.#framesBehind + 1 : 0
    const size = this.#move === 'jump' ? Math.max(1, (camera.width * camera.height) / PLAIN_PIXELS) : 1
    // On a slow machine, dropping frames is better than never catching up.
    const catchUp = Math.min(BUDGET_MS.catchUp, this.#framesBehind - PATIENT_FRAMES)
    // On a busy one, showing each step would take far longer than drawing it.
    const wait = isBehind ? now - this.#leftAt! : 0
    const share = wait > SLOW_FRAME_MS ? 2 * wait : 0
    return Math.min(BUDGET_MS.most, Math.max(BUDGET_MS[this.#move] * size, catchUp, share))
  }

  noteFrame(isComplete: boolean, now: number): void {
    this.#leftAt = isComplete ? null : now
  }
}
