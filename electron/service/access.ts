/** Where a shell lets its page go. Paths are absolute and hold no `..`. */
export interface Access {
  allowsLevel(path: string): Promise<boolean>
  /** For art and tilesets that are written along with a level. */
  allowsCompanion(path: string, isHandedOverTileset: boolean): Promise<boolean>
  /** Told of a path that the user opened in an earlier run. */
  recall(path: string): void
  /** Completes "path: …". */
  readonly refusal: string
}
