import { book } from './book';
import { coach } from './coach';
import { judge } from './judge';
import { page } from './page';
import { realCards } from './real-cards';
import { rules } from './rules';

export const ENGLISH = { ...rules, ...page, ...coach, ...judge, ...book, ...realCards };
