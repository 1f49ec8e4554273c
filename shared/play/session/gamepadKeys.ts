import { DASH, DOWN, JUMP, LEFT, RIGHT, UP, type Keys } from '../keys'

/** A gamepad in the browser's standard layout. */
export interface PadState {
  readonly axes: readonly number[]
  readonly buttons: readonly { readonly pressed: boolean }[]
}

const DEAD_ZONE = 0.45
const START_BUTTON = 9

/** The lower and right face buttons jump; the left one and the shoulders dash; then the cross. */
const BUTTON_KEYS: readonly (readonly [button: number, key: Keys])[] = [
  [0, JUMP],
  [1, JUMP],
  [2, DASH],
  [4, DASH],
  [5, DASH],
  [12, UP],
  [13, DOWN],
  [14, LEFT],
  [15, RIGHT],
]

export function gamepadKeys({ axes: [x = 0, y = 0], buttons }: PadState): Keys {
  const stick =
    (x < -DEAD_ZONE ? LEFT : x > DEAD_ZONE ? RIGHT : 0) | (y < -DEAD_ZONE ? UP : y > DEAD_ZONE ? DOWN : 0)
  return BUTTON_KEYS.reduce((keys, [button, key]) => (buttons[button]?.pressed ? keys | key : keys), stick)
}

export const pressesStart = ({ buttons }: PadState): boolean => buttons[START_BUTTON]?.pressed ?? false
