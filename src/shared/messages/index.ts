import { checkers } from './checkers';
import { chess } from './chess';
import { files } from './files';

export const catalog = { ...files, ...chess, ...checkers };
