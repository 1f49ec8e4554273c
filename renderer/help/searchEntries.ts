interface Searchable {
  readonly title: string
  readonly group: string
}

/** The entries that hold every word, those whose title starts with the search first. */
export function searchEntries<Entry extends Searchable>(entries: readonly Entry[], search: string): Entry[] {
  const phrase = search.trim().toLowerCase()
  const words = phrase.split(/\s+/)
  const holdsAll = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word))
  const rank = ({ title }: Entry): number => {
    const bare = title.toLowerCase().replace(/…$/, '')
    return [
      bare === phrase,
      bare.startsWith(phrase),
      bare.includes(` ${phrase}`),
      holdsAll(bare),
      true,
    ].indexOf(true)
  }
  return entries.filter(({ title, group }) => holdsAll(`${title} ${group}`)).sort((a, b) => rank(a) - rank(b))
}
