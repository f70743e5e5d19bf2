import { page as wordSpielPage } from '@shared/games/wordspiel/en/page';
import { rules as wordSpielRules } from '@shared/games/wordspiel/en/rules';
import { page as spellitonyPage } from '@shared/games/spellitony/en/page';
import { rules as spellitonyRules } from '@shared/games/spellitony/en/rules';
import { common } from './common';
import { desktop } from './desktop';
import { host } from './host';
import { importing } from './importing';
import { joining } from './joining';
import { learning } from './learning';
import { library } from './library';
import { lobby } from './lobby';
import { playing } from './playing';
import { storage } from './storage';
import { words } from './words';

/** Every sentence that a player sees, in ICU MessageFormat. */
export const ENGLISH = {
  ...common,
  ...desktop,
  ...host,
  ...importing,
  ...joining,
  ...learning,
  ...library,
  ...lobby,
  ...playing,
  ...storage,
  ...words,
  ...wordSpielPage,
  ...wordSpielRules,
  ...spellitonyPage,
  ...spellitonyRules,
};
