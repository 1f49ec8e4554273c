/** In steps. A wall of any height blocks, and casts the same shadow on whatever is lower. */
export const PLAIN_WALL_HEIGHT = 2
export const TALLEST_WALL = 16
