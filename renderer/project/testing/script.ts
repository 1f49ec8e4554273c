/** What the user will answer, and has been asked. */
export const script = { answers: [], questions: [] }
