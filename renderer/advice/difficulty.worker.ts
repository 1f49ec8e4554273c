import { expose } from 'comlink'
import { LiveRating } from '../../shared/play/advice/difficulty/LiveRating'

expose(new LiveRating())
