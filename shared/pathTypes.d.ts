// pathe borrows its types from Node's, which the page and shared/ don't have. Without these they would be `any`.
declare module 'node:path' {
  const path: {
    basename: (path: string, extension?: string) => string
    dirname: (path: string) => string
    extname: (path: string) => string
    isAbsolute: (path: string) => boolean
    join: (...paths: string[]) => string
    normalize: (path: string) => string
    relative: (from: string, to: string) => string
    resolve: (...paths: string[]) => string
  }
  export default path
}
