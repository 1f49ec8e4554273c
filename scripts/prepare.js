import { installAndBuild } from './installAndBuild.js'

installAndBuild()
