/** Compiling is a third of a small export's time, so the build stores V8's bytecode beside the code. */
import { existsSync, readFileSync } from 'node:fs'
import { createRequire, Module } from 'node:module'
import { basename, dirname, join } from 'node:path'
import { Script } from 'node:vm'

/** Bytecode suits only the Node that made it, and V8's own check can't tell every two apart. */
export function bytecodePathOf(file: string): string {
  return join(
    dirname(file),
    `node-${process.version}-${process.platform}-${process.arch}`,
    `${basename(file)}.bin`,
  )
}

export function compileModule(source: string, filename: string, cachedData?: Buffer): Script {
  return new Script(Module.wrap(source), { filename, cachedData })
}

/** As `require`, but from its bytecode if it has some, and likewise the files beside it that it requires. */
export function requirePrecompiled(file: string): unknown {
  const nodeRequire = createRequire(file)
  const known = nodeRequire.cache[file]
  if (known) return known.exports
  const bytecode = bytecodePathOf(file)
  if (!existsSync(bytecode)) return nodeRequire(file)

  const folder = dirname(file)
  const requireFromFile = (id: string): unknown =>
    id.startsWith('./') ? requirePrecompiled(join(folder, id)) : nodeRequire(id)
  const loaded = (nodeRequire.cache[file] = new Module(file))
  const script = compileModule(readFileSync(file, 'utf8'), file, readFileSync(bytecode))
  const run = script.runInThisContext() as (...commonJsNames: unknown[]) => void
  run(loaded.exports, requireFromFile, loaded, file, folder)
  loaded.loaded = true
  return loaded.exports
}
