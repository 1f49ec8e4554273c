/** A fault in what the user gave Belfry. Its message is shown as it is, with no stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError'

  /** Names the file and, where known, the place in it: a line and column, or a path of keys. */
  static inFile(file: string, cause: string, place?: string): InputError {
    return new InputError(place ? `${file}: ${place}: ${cause}` : `${file}: ${cause}`)
  }
}
