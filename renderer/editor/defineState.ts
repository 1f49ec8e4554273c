import type { Remembered } from '../bridge/remember'

/** Describes a part of an editor's state. It holds none itself: each `Editor` makes its own on first use. */
export interface EditorState<T> {
  initial(): T
  /** The fields that are kept in the user's settings. */
  readonly remembered?: Remembered<T>
}

export function defineState<T>(initial: () => T, remembered?: Remembered<NoInfer<T>>): EditorState<T> {
  return { initial, remembered }
}
