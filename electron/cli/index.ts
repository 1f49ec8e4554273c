#!/usr/bin/env node
import { join } from 'node:path'
import { requirePrecompiled } from './precompiled'

// The build puts every Node module in one folder, as CommonJS.
requirePrecompiled(join(__dirname, 'commandLine.js'))
