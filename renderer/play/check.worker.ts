import { expose } from 'comlink'
import { LiveCheck } from '../../shared/play/check/LiveCheck'

expose(new LiveCheck())
