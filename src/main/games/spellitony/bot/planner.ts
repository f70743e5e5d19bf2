import { lettersOf } from '@shared/cards';
import type { SpellitonyTypes } from '@shared/games/spellitony/types';
import { itemAt, sum } from '@shared/lists';
import { type Mind, type Sight, without } from '@main/engine/bot';
import { bestBy, type Feature, logOddsOf } from '@main/engine/bot-values';
import type { Play } from '@main/engine/game';
import { TURNS_EACH_BEFORE_GIVING_UP } from '@main/games/spellitony/rules';
import { outlookOf } from './outlook';

/** How many words of each length are weighed: those that score most. */
const SHORTLIST = 10;

function leadOf({ seat, sheet }: Sight<SpellitonyTypes>): number {
  const others = sheet.totals.filter((_, each) => each !== seat);
  return itemAt(sheet.totals, seat) - Math.max(...others);
}

/** Whether a turn with no word would end the game, with a lead that contents this level. */
export function passingWins(sight: Sight<SpellitonyTypes>, { level }: Mind): boolean {
  const { view, options, sheet } = sight;
  const seats = view.players.length;
  const turns = sheet.rows.flatMap((row) => row.cells).filter(Boolean).length;
  return (
    turns + 1 >= TURNS_EACH_BEFORE_GIVING_UP * seats &&
    view.wordlessTurns + 1 >= options.wordlessCircles * seats &&
    leadOf(sight) >= level.stopsAheadBy
  );
}

function byLength(plays: readonly Play[]): Play[][] {
  const groups: Play[][] = [];
  for (const play of plays) (groups[play.word.length] ??= []).push(play);
  return groups.filter(Boolean);
}

/** Of plays in order of points, the one that leaves the best chance of winning. */
export function strongestPlay(
  plays: readonly Play[],
  sight: Sight<SpellitonyTypes>,
  mind: Mind,
): Play | undefined {
  const letters = lettersOf([...sight.view.word, ...sight.view.hand]);
  const lead = leadOf(sight);
  const groups = byLength(plays);
  const plans = groups.flatMap((group, index) => {
    // A play moves cards between the word and the hand, so the words as long or longer remain.
    const spareWords = sum(groups.slice(index).map((each) => each.length)) - 1;
    const outlookAfter = ({ word, worth }: Play): Feature[] =>
      outlookOf({ word, kept: without(letters, word), lead: lead + worth, spareWords });
    return group.slice(0, SHORTLIST).map((play) => ({ play, outlook: outlookAfter(play) }));
  });

  const best = bestBy(plans, (plan) => logOddsOf(plan.outlook, mind.values));
  if (best) mind.learn?.(best.outlook);
  return best?.play;
}
