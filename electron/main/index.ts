import { fileURLToPath } from 'node:url'
import { startApp } from './startApp'

startApp(fileURLToPath(new URL('..', import.meta.url)))
