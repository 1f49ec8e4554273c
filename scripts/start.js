import { installAndBuild } from './installAndBuild.js'

installAndBuild()
// npm moves to the project's folder, but FILE and the default root mean the one that the user is in.
process.chdir(process.env.INIT_CWD ?? '.')
await import('../out/main/cli.js')
