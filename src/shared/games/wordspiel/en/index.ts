import { coach } from './coach';
import { page } from './page';
import { rules } from './rules';

export const english = { ...rules, ...page, ...coach };
