import { DASH, DOWN, JUMP, LEFT, RELEASE, RIGHT, UP, type Keys } from '../keys'

/** By `KeyboardEvent.code`, so that the keys lie in the same places in any keyboard layout. */
const KEYS_BY_CODE = new Map<string, Keys>([
  ['ArrowLeft', LEFT],
  ['ArrowRight', RIGHT],
  ['ArrowUp', UP],
  ['ArrowDown', DOWN],
  ['KeyA', LEFT],
  ['KeyD', RIGHT],
  ['KeyW', UP],
  ['KeyS', DOWN],
  ['Space', JUMP],
  ['ShiftLeft', DASH],
  ['ShiftRight', DASH],
])

/** A jump pressed just before landing still counts. */
const JUMP_PATIENCE_STEPS = 6

export function keyForCode(code: string): Keys {
  return KEYS_BY_CODE.get(code) ?? 0
}

/** Turns presses and releases, which come at any time, into the keys of each step. */
export class Controls {
  /** By what holds each down, such as a key's code or a finger, since two may mean the same. */
  readonly #held = new Map<string, Keys>()
  #tapped: Keys = 0
  #muted: Keys = 0
  #jumpWait = 0
  #isJumping = false

  press(source: string, key: Keys): void {
    if (this.#held.get(source) === key) return
    this.#held.set(source, key)
    this.#tapped |= key & ~JUMP
    if (key & JUMP) this.#jumpWait = JUMP_PATIENCE_STEPS
  }

  release(source: string): void {
    this.#held.delete(source)
  }

  /** A key that is down counts for nothing until it has been let go. */
  mute(key: Keys): void {
    this.#muted |= key
  }

  releaseAll(): void {
    this.#held.clear()
    this.#tapped = this.#jumpWait = 0
  }

  /** The next step's keys. A tap too short to span a step counts for one. */
  take(canJump: boolean): Keys {
    let held = 0
    for (const key of this.#held.values()) held |= key
    this.#muted &= held
    let keys = (this.#tapped | (held & ~(JUMP | DASH))) & ~this.#muted
    this.#tapped = 0
    if (this.#isJumping && !(held & JUMP)) keys |= RELEASE
    this.#isJumping &&= (held & JUMP) !== 0
    if (this.#jumpWait === 0) return keys
    this.#jumpWait = canJump ? 0 : this.#jumpWait - 1
    this.#isJumping ||= canJump
    return canJump ? keys | JUMP : keys
  }
}
