import { beforeEach } from 'vitest'
import { createEditor } from '../createEditor'

/** A new one for each test. */
export let editor

beforeEach(() => void (editor = createEditor()))
