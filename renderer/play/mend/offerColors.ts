/** One for each offer, in the list and on the level. They are light, since a dark number or edge goes with each. */
export const OFFER_COLORS = ['#7df0b0', '#8fd0ff', '#f0b4ff'] as const
