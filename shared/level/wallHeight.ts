/** In steps. It is only drawn: a wall of any height blocks, and casts the same shadow. */
export const PLAIN_WALL_HEIGHT = 2
export const TALLEST_WALL = 16
