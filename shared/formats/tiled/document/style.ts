/** How a file is laid out, so that saving it changes no line needlessly. */
export type Style = {
  readonly crlf?: true
  /** One step of indentation. In JSON it stands for ordinary layout rather than Tiled's; empty is minified. */
  readonly indent?: string
  /** What comes before and after the outermost element. */
  readonly before?: string
  readonly after?: string
  /** JSON: a layer's numbers are all on one line. */
  readonly oneLine?: true
  /** JSON: a layer's numbers have spaces between them. New files are a third smaller without. */
  readonly spacedNumbers?: true
  /** JSON: slashes and letters beyond ASCII aren't escaped. */
  readonly plainText?: true
}

/** Notes something that the syntax has no place for. */
export type Lose = (what: string) => void

export function newlineOf(style: Style): string {
  return style.crlf ? '\r\n' : '\n'
}
