export interface TextLine {
  readonly text: string
  /** Its paragraph goes on in the next line, so it may be justified. */
  readonly wrapped: boolean
}

/** Breaks text into lines at its line ends, and at spaces where it would be wider than `width`. */
export function wrapText(text: string, width: number, measure: (text: string) => number): TextLine[] {
  return text.split(/\r\n?|\n/).flatMap((paragraph) => {
    const [first = '', ...words] = paragraph.split(' ')
    const lines = [first]
    for (const word of words) {
      const longer = `${lines.at(-1)} ${word}`
      if (measure(longer) <= width) lines[lines.length - 1] = longer
      else lines.push(word)
    }
    return lines.map((line, index) => ({ text: line, wrapped: index < lines.length - 1 }))
  })
}
