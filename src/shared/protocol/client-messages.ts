import { z } from 'zod';
import { callSchema } from '@shared/api';
import { id, word } from '@shared/api/call';
import { typedCardsSchema } from '@shared/api/judge';
import { BOT_LEVELS, BOT_SPEEDS } from '@shared/games/bots';
import { GAME_IDS } from '@shared/games';
import { houseRulesSchema } from '@shared/games/schemas';
import { COLOURS, PICTURES } from '@shared/library/looks';
import { MAX_ABILITY } from '@shared/games/handicaps';
import { clockSchema, handicapSchema } from '@shared/games/rule-schemas';

const text = z.string().max(200);
/** Cut to length by the table. */
const name = z.string();
const seat = z.int().min(0);
const botLevel = z.enum(BOT_LEVELS);

/** The first thing that a client says. */
export const helloSchema = z.object({
  type: z.literal('hello'),
  protocol: z.int(),
  tableId: id,
  /** From an earlier welcome, or the host's link. It opens a locked table too. */
  token: id.optional(),
  /** From an earlier welcome by the host with the greeting's `hostId`. It says whose device this is. */
  device: id.min(22).optional(),
  name: name.optional(),
  /** A `screen` shows no hand and has no powers, whatever its token. */
  role: z.enum(['player', 'spectator', 'screen']).default('player'),
  /** The invitation's secret, or the short code on the host's screen. */
  code: text.optional(),
  /** Asks the host instead. The device makes it up, and repeats it until there is an answer. */
  knock: id.min(16).optional(),
});

/** What a seat does in a game. The device must hold that seat. */
export const playActionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), seat, turn: z.int(), move: z.unknown() }),
  z.object({ type: z.literal('accept'), seat, wordId: z.int() }),
  z.object({ type: z.literal('challenge'), seat, wordId: z.int() }),
  z.object({ type: z.literal('appeal'), seat, wordId: z.int() }),
  z.object({ type: z.literal('give-up'), seat, wordId: z.int() }),
  z.object({ type: z.literal('vote'), seat, wordId: z.int(), allow: z.boolean() }),
  /** Each one takes the turn's hint a step further. */
  z.object({ type: z.literal('hint'), seat }),
  /** Each one shows more of the seat's spelling word. */
  z.object({ type: z.literal('spelling-help'), seat }),
]);

/** What any device may do about its own place. */
export const memberActionSchema = z.discriminatedUnion('type', [
  /** Takes a seat, or one more for pass and play. In a game, asks for one in the next. */
  z.object({ type: z.literal('sit'), name }),
  /** Gives up one of its own seats between games, and stays to watch. */
  z.object({ type: z.literal('stand'), seatId: id }),
  /** With real cards: says whose phone this is, so that it may end their turns. */
  z.object({ type: z.literal('follow-seat'), seatId: id.nullable() }),
  /** With real cards: pauses the game, for the host or a device that follows a seat. */
  z.object({ type: z.literal('stop-for-challenge') }),
  /** Goes on again. With `refused`, that seat first loses what its game says. */
  z.object({
    type: z.literal('end-challenge'),
    refused: z.object({ word, seat, turn: z.int() }).optional(),
    /** A word that the players let stand. One that is only unlisted counts as voted in. */
    stands: word.optional(),
  }),
  /** Changes the look of one of its own seats; the host, of anybody's. The host remembers it. */
  z.object({
    type: z.literal('set-look'),
    seatId: id,
    colour: z.enum(COLOURS).optional(),
    picture: z.enum(PICTURES).optional(),
  }),
  /** Goes for good. A seat in a game stays, empty, and its token can still come back to it. */
  z.object({ type: z.literal('leave') }),
  /** Takes its seats back from a bot that stood in by itself, as at a class's table. */
  z.object({ type: z.literal('come-back') }),
  /** Changes nothing. A class's table goes on waiting for a pupil whom it hears from. */
  z.object({ type: z.literal('working') }),
  /** Pass and play: lifts the cover for a seat, or with null puts it back. */
  z.object({ type: z.literal('show'), seat: seat.nullable() }),
  /** Shows the word being built to the seat's teammate, and to nobody else. */
  z.object({ type: z.literal('draft'), seat, word }),
  /** Says that something lies over the table on this device. That stops a solo game's clocks. */
  z.object({ type: z.literal('read'), reading: z.boolean() }),
]);

/** The host's powers between games. */
export const lobbyActionSchema = z.discriminatedUnion('type', [
  /** Changes game, bringing back the rules that the host last played it by. */
  z.object({ type: z.literal('choose-game'), game: z.enum(GAME_IDS) }),
  z.object({ type: z.literal('set-rules'), rules: houseRulesSchema }),
  z.object({ type: z.literal('add-bot'), level: botLevel }),
  /** Seats somebody in `you.host.people` on the host's device, unless they have a seat. */
  z.object({ type: z.literal('seat-person'), personId: id }),
  z.object({ type: z.literal('remove-seat'), seatId: id }),
  z.object({ type: z.literal('move-seat'), seatId: id, to: seat }),
  /** Moves the person in the seat `teammateId` into this one. Null gives them their own again. */
  z.object({ type: z.literal('set-teammate'), seatId: id, teammateId: id.nullable() }),
  z.object({ type: z.literal('set-dealer'), seatId: id.nullable() }),
  z.object({ type: z.literal('set-clock'), seatId: id, clock: clockSchema.or(z.literal('table')) }),
  /** Replaces a seat's handicap whole. Null takes it away. */
  z.object({ type: z.literal('set-handicap'), seatId: id, handicap: handicapSchema.nullable() }),
  /** While it is on, handicaps follow from abilities, which are by seat id. */
  z.object({
    type: z.literal('make-fair'),
    on: z.boolean(),
    abilities: z.record(id, z.number().min(0).max(MAX_ABILITY)).optional(),
  }),
  /** Starts a game from the lobby, or a rematch. */
  z.object({ type: z.literal('start') }),
  z.object({ type: z.literal('to-lobby') }),
]);

/** The host's powers over a game. */
export const matchActionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('pause') }),
  z.object({ type: z.literal('resume') }),
  /** Treats an awaited seat's time as spent. */
  z.object({ type: z.literal('skip'), seat, turn: z.int() }),
  z.object({ type: z.literal('finish-after-round') }),
  z.object({ type: z.literal('end-game') }),
  z.object({ type: z.literal('correct'), seat, points: z.int().min(-999).max(999), note: text }),
  z.object({ type: z.literal('undo-correction'), correctionId: z.int() }),
]);

/** The host's or the teacher's powers over who comes in. */
export const doorActionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('set-door'), locked: z.boolean(), needsCode: z.boolean() }),
  /** Gives a new short code, which may be typed again after too many wrong ones. */
  z.object({ type: z.literal('change-code') }),
  z.object({ type: z.literal('answer-knock'), number: z.int(), allow: z.boolean() }),
]);

/** The host's powers at any time. */
export const peopleActionSchema = z.discriminatedUnion('type', [
  ...doorActionSchema.options,
  z.object({ type: z.literal('set-bot-speed'), speed: z.enum(BOT_SPEEDS) }),
  /** Lets everybody see who takes hints. */
  z.object({ type: z.literal('show-hints'), shown: z.boolean() }),
  z.object({ type: z.literal('remove-spectator'), memberId: id }),
  /** Takes a person off the table. In a game, a bot plays their cards. */
  z.object({ type: z.literal('remove-player'), seatId: id }),
  /** Admits somebody in `you.host.turnedAway` when they next say hello. */
  z.object({ type: z.literal('let-in'), id }),
  z.object({ type: z.literal('rename-seat'), seatId: id, name }),
  /** Answers one of `you.host.namesakes`. */
  z.object({ type: z.literal('settle-namesake'), seatId: id, isSame: z.boolean() }),
  /** Gives a seat to another device. The old one loses it. */
  z.object({ type: z.literal('hand-over'), seatId: id, memberId: id }),
  /** Lets a bot play a seat, or changes its level; null gives the seat back to its person. */
  z.object({ type: z.literal('set-bot'), seatId: id, level: botLevel.nullable() }),
]);

/** Requests that have an answer, and leave the game as it is. */
export const querySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('check'), word }),
  /** With real cards: the seats that may have just laid a word that is not allowed. */
  z.object({ type: z.literal('whose-word'), word }),
  /** With real cards: every step of a hint. */
  z.object({ type: z.literal('cards-hint'), cards: typedCardsSchema }),
  /** The spelling word of the seat that this device is showing, to be said aloud. With no voice, it is help. */
  z.object({ type: z.literal('spelling-word'), voice: z.boolean().optional() }),
  /** Up to 100 log entries numbered below `before`, oldest first. */
  z.object({ type: z.literal('history'), before: z.int() }),
  /** The finished game, for the review and the score book. */
  z.object({ type: z.literal('record') }),
  /** The host adds this game's voted words to a word list of their own, for later games. */
  z.object({ type: z.literal('keep-voted-words') }),
  /** The host asks who has reached this computer, and how far they got. */
  z.object({ type: z.literal('check-network') }),
]);

export const actionSchema = z.discriminatedUnion('type', [
  playActionSchema,
  memberActionSchema,
  lobbyActionSchema,
  matchActionSchema,
  peopleActionSchema,
  querySchema,
  callSchema,
]);

/** An action sent twice under one id is applied once. */
export const requestSchema = z.object({ type: z.literal('request'), id, action: actionSchema });

export const clientMessageSchema = z.discriminatedUnion('type', [helloSchema, requestSchema]);

/** All that the host's own socket takes. */
export const hostMessageSchema = z.discriminatedUnion('type', [
  helloSchema,
  requestSchema.extend({ action: callSchema }),
]);

export type HostMessage = z.infer<typeof hostMessageSchema>;
export type Hello = z.infer<typeof helloSchema>;
export type PlayAction = z.infer<typeof playActionSchema>;
export type MemberAction = z.infer<typeof memberActionSchema>;
export type LobbyAction = z.infer<typeof lobbyActionSchema>;
export type MatchAction = z.infer<typeof matchActionSchema>;
export type DoorAction = z.infer<typeof doorActionSchema>;
export type PeopleAction = z.infer<typeof peopleActionSchema>;
export type Query = z.infer<typeof querySchema>;
export type Action = z.infer<typeof actionSchema>;
export type Request = z.infer<typeof requestSchema>;
export type ClientMessage = z.infer<typeof clientMessageSchema>;
