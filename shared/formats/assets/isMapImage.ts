/** Tiled takes a map wherever it takes an image, and shows its picture. */
export const isMapImage = (path: string): boolean => /\.tm[xj]$/i.test(path)
