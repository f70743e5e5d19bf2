import type { Decision } from '@shared/library/analysis';
import { pointsFor } from '@shared/games/spellitony/rework';
import type { SpellitonyOptions } from '@shared/games/spellitony/types';
import { itemAt, sum } from '@shared/lists';
import { type Message, message } from '@shared/i18n';
import { without } from '@main/engine/bot';
import { bestBy } from '@main/engine/bot-values';
import type { Coached, Situation } from './situation';
import { type Choice, POINT, type Scales } from './worth';

/** A decision before its loss, in log-odds, has been turned into a chance. */
export interface Finding extends Pick<Decision, 'seat' | 'kind' | 'better' | 'praised' | 'reason'> {
  /** Less than nothing for a word that beat every fair one. */
  loss: number;
}

/** About six points. The learned values are too rough to call anything smaller a mistake. */
export const CLEARLY = 0.4;
/** A card that is worth this much either way is worth naming. */
const TELLING_CARD = 0.25;
/** A word must beat the next best by this much to be praised. */
const STANDS_OUT = 0.15;
const FEWEST_TO_PICK_FROM = 4;

const shown = (letters: string): string => letters.toUpperCase();

function sound(seat: number, kind: Finding['kind'], loss: number): Finding {
  return {
    seat,
    kind,
    loss,
    better: null,
    praised: false,
    reason: message('spellitony.coach.sound'),
  };
}

export function playing({ word }: Choice): NonNullable<Finding['better']> {
  return { advice: message('spellitony.coach.play', { word: shown(word) }), word };
}

function missed(best: Choice): Message {
  return message('spellitony.coach.missed', { better: shown(best.word), more: best.worth });
}

function outscored(played: Choice, best: Choice): Message {
  const [word, better] = [shown(played.word), shown(best.word)];
  return message('spellitony.coach.points', {
    word,
    points: played.worth,
    better,
    more: best.worth,
  });
}

/** The hardest card to use that `choice` keeps and `other` does not, if it is hard enough to name. */
function awkwardCard(choice: Choice, other: Choice, scales: Scales): string | undefined {
  const worth = (letter: string): number => scales.letterWorth(letter, choice.word);
  const cards = [...choice.kept].filter((letter) => !other.kept.includes(letter));
  const worst = bestBy(cards, (letter) => -worth(letter));
  return worst && worth(worst) <= -TELLING_CARD ? worst : undefined;
}

/** A card that a word leaves over was in the hand already, or comes into it from the table. */
function wasInHand(letter: string, { seat, hands }: Situation): boolean {
  return itemAt(hands, seat).includes(letter);
}

function whyBetter(
  played: Choice,
  best: Choice,
  situation: Situation,
  turnsHeld: (letter: string) => number,
): Message {
  const { scales } = situation;
  const fromPoints = POINT * (best.worth - played.worth);
  if (fromPoints >= (best.value - played.value) / 2) return outscored(played, best);
  const better = shown(best.word);
  const awkward = awkwardCard(played, best, scales);
  if (awkward) {
    const values = { letter: shown(awkward), turns: turnsHeld(awkward), better };
    return wasInHand(awkward, situation)
      ? message('spellitony.coach.awkward', values)
      : message('spellitony.coach.tookAwkward', { ...values, word: shown(played.word) });
  }
  const worth = (letter: string): number => scales.letterWorth(letter, best.word);
  const handy = bestBy(
    [...best.kept].filter((letter) => !played.kept.includes(letter)),
    worth,
  );
  if (handy && worth(handy) >= TELLING_CARD) {
    const code = wasInHand(handy, situation) ? 'handy' : 'takesHandy';
    return message(`spellitony.coach.${code}`, { better, letter: shown(handy) });
  }
  return fromPoints > 0 ? outscored(played, best) : message('spellitony.coach.placed', { better });
}

/** Praise is for the best word, where an ordinary one would have been clearly worse. */
function praiseFor(
  played: Choice,
  choices: readonly Choice[],
  situation: Situation,
): Message | null {
  const others = choices.filter((choice) => choice.word !== played.word);
  const [rival, middling] = [others[0], others[Math.floor(others.length / 2)]];
  if (!rival || !middling || played.value < rival.value + STANDS_OUT) return null;
  const word = shown(played.word);
  const isFair = others.length < choices.length;
  const richest = bestBy(others, (choice) => choice.worth) ?? rival;
  if (!isFair && played.worth >= richest.worth && played.value - rival.value >= CLEARLY) {
    return message('spellitony.coach.beyond', { word });
  }
  const isSacrifice = richest.worth > played.worth && played.value - richest.value >= CLEARLY;
  const shed = isSacrifice && awkwardCard(richest, played, situation.scales);
  if (shed) {
    const code = wasInHand(shed, situation) ? 'shed' : 'leftAwkward';
    return message(`spellitony.coach.${code}`, { letter: shown(shed) });
  }
  if (others.length + 1 < FEWEST_TO_PICK_FROM || played.value - middling.value < 2 * CLEARLY)
    return null;
  return message('spellitony.coach.best', { word, words: others.length + 1 });
}

/** `choices` are the fair words, the best first. */
export function judgeWord(
  situation: Situation,
  played: Choice,
  choices: readonly Choice[],
  turnsHeld: (letter: string) => number,
): Finding[] {
  const [best] = choices;
  const finding = sound(situation.seat, 'word', best ? best.value - played.value : 0);
  if (best && finding.loss >= CLEARLY) {
    return [
      { ...finding, better: playing(best), reason: whyBetter(played, best, situation, turnsHeld) },
    ];
  }
  const praise = praiseFor(played, choices, situation);
  return [praise ? { ...finding, praised: true, reason: praise } : finding];
}

export function judgeNoWord({ seat }: Situation, best: Choice, loss: number): Finding {
  const finding = sound(seat, 'no-word', Math.max(loss, POINT * best.worth));
  return { ...finding, better: playing(best), reason: missed(best) };
}

/** Only the richest offer is laid, so an offer is compared with richer ones alone. */
export function judgeOffer(
  situation: Situation,
  seat: number,
  word: string | null,
  { letterValues }: SpellitonyOptions,
  turnsHeld: (letter: string) => number,
): Finding[] {
  const hand = itemAt(situation.hands, seat);
  const plays = situation.fairPlays(hand);
  if (plays.length === 0) return [];
  const { scales } = situation;
  const weigh = scales.weigher(hand, plays);
  const offered = word === null ? null : weigh({ word, worth: pointsFor(word, letterValues) });
  const richer = plays.filter((play) => play.worth > (offered?.worth ?? 0)).map(weigh);
  const best = bestBy(richer, (choice) => choice.value);
  const kind = offered ? 'word' : 'no-word';
  if (!best) return [sound(seat, kind, 0)];

  // An offer that lost left the hand as it was, so only its points can be faulted.
  const opened = offered !== null && seat === situation.seat;
  const inValue = best.value - (offered?.value ?? scales.holding(hand, ''));
  const inPoints = POINT * (best.worth - (offered?.worth ?? 0));
  const finding = sound(seat, kind, Math.max(0, opened ? inValue : Math.min(inValue, inPoints)));
  if (finding.loss < CLEARLY) return [finding];

  const advice = message('spellitony.coach.offer', { word: shown(best.word) });
  if (opened) {
    const reason = whyBetter(offered, best, situation, turnsHeld);
    return [{ ...finding, better: { advice, word: best.word }, reason }];
  }
  const reason = offered ? outscored(offered, best) : missed(best);
  return [{ ...finding, better: { advice }, reason }];
}

export function judgeDiscard(situation: Situation, { options, dictionary }: Coached): Finding[] {
  const { seat, board, notes, scales } = situation;
  const hand = itemAt(situation.hands, seat);
  if (!notes.discard || !hand.includes(notes.discard.letter)) return [];
  const { letter, take, faceUp, hasDeck } = notes.discard;
  const kept = without(hand, letter);
  // A card taken to make a word is a plan that the learned values cannot see.
  const isPlanned = take === 'face-up' && situation.fairPlays(kept + (faceUp ?? '')).length > 0;
  if (isPlanned) return [sound(seat, 'discard', 0)];

  const worst = bestBy(hand, (each) => scales.holding(without(hand, each), board)) ?? letter;
  const discardLoss = scales.holding(without(hand, worst), board) - scales.holding(kept, board);
  const deck = dictionary.language.letterSet.repeat(options.sets);
  const unseen = [...without(deck, board + hand + (faceUp ?? ''))];
  const fromDeck = sum(unseen.map((each) => scales.cardWorth(each, kept, board))) / unseen.length;
  const hasChoice = faceUp !== null && hasDeck && unseen.length > 0;
  const faceUpEdge = hasChoice ? scales.cardWorth(faceUp, kept, board) - fromDeck : 0;
  const takeLoss = Math.max(0, take === 'deck' ? faceUpEdge : -faceUpEdge);

  const finding = sound(seat, 'discard', discardLoss + takeLoss);
  const mistake = (advice: Message, reason: Message): Finding[] => [
    { ...finding, better: { advice }, reason },
  ];
  if (Math.max(discardLoss, takeLoss) < CLEARLY) return [finding];
  if (discardLoss >= takeLoss) {
    return mistake(
      message('spellitony.coach.discard', { letter: shown(worst) }),
      message('spellitony.coach.wrongDiscard', { letter: shown(letter), worse: shown(worst) }),
    );
  }
  const card = { letter: shown(faceUp ?? '') };
  return take === 'deck'
    ? mistake(message('spellitony.coach.take', card), message('spellitony.coach.leftFaceUp', card))
    : mistake(message('spellitony.coach.draw'), message('spellitony.coach.tookFaceUp', card));
}
