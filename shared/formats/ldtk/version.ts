export const OLDEST_VERSION = '0.9.3'
/** What a new file is written as. */
export const NEWEST_VERSION = '1.5.3'

const collator = new Intl.Collator('en', { numeric: true })

export const isBefore = (version: string, other: string): boolean => collator.compare(version, other) < 0
