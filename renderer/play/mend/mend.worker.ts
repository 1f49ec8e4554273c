import { expose } from 'comlink'
import { LiveMend } from '../../../shared/mend/LiveMend'

expose(new LiveMend())
