import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import type { Plugin } from 'vite'
import { bytecodePathOf, compileModule } from '../electron/cli/precompiled'

/** Node itself starts these, and bytecode has no way to `import()`. */
const NEEDS_NODES_LOADER = /^#!|\bimport\(|require\("electron"\)/

/** Chunks whose work outlasts their compiling, or that are mostly data. Their bytecode would only be weight. */
const NOT_WORTH_IT = [
  'belfry-tiles',
  'check',
  'dispatch',
  'dist',
  'merge',
  'startServer',
  'writeHtml',
  'writePng',
]

export function precompile(file: string): void {
  const source = readFileSync(file, 'utf8')
  if (NEEDS_NODES_LOADER.test(source)) return
  // V8 would leave each function until its first call. It only takes bytecode that was stored under its usual flags.
  setFlagsFromString('--no-lazy')
  const script = compileModule(source, file)
  setFlagsFromString('--lazy')
  mkdirSync(dirname(bytecodePathOf(file)), { recursive: true })
  writeFileSync(bytecodePathOf(file), script.createCachedData())
}

/** Stores the bytecode that the command line starts from. */
export function precompilePlugin(): Plugin {
  return {
    name: 'precompile',
    writeBundle({ dir }, bundle) {
      for (const { type, name, fileName } of Object.values(bundle))
        if (type === 'chunk' && !NOT_WORTH_IT.includes(name)) precompile(join(dir!, fileName))
    },
  }
}
