export const isAseprite = (path: string): boolean => /\.ase(?:prite)?$/i.test(path)
