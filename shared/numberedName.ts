/** `name`, or if that is taken, the first of `numbered(2)`, `numbered(3)`… that isn't. */
export function numberedName(
  taken: Iterable<string>,
  name: string,
  numbered = (number: number): string => `${name} ${number}`,
): string {
  const names = new Set(taken)
  let free = name
  for (let number = 2; names.has(free); number++) free = numbered(number)
  return free
}
