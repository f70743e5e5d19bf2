import { message, type Message } from '@shared/i18n';
import { type Refusal, refuse } from '@shared/outcome';
import type { DoorAction, Hello } from '@shared/protocol/client-messages';
import type { Invitation, Knock } from '@shared/protocol/door';
import { type Admission, admissionOf, type Circle, setAdmission } from '@main/storage/admissions';
import type { Database } from '@main/storage/database';
import type { Farewell } from './channel';
import type { Clock } from './clock';
import { Knocks } from './knocks';
import { deviceWith, isSameSecret, linkSecret, newCode, newToken } from './tokens';

/** The door's part of a table's or a room's state. */
export interface DoorState {
  /** Nobody new comes in, by any way. */
  locked: boolean;
  /** Without it, the door is open to all. */
  needsCode: boolean;
  secret: string;
  code: string;
}

/** For one code. Whoever makes them all has one chance in 500. */
export const MOST_WRONG_CODES = 20;

/** A new door, or a saved one, which comes back shut. A release saved no secret, and often no code. */
export function shutDoor({ locked = false, secret, code }: Partial<DoorState> = {}): DoorState {
  return { locked, needsCode: true, secret: secret ?? newToken(), code: code ?? newCode() };
}

function changeCode(state: DoorState): void {
  const known = state.code;
  while (state.code === known) state.code = newCode();
}

interface DoorOptions {
  database: Database;
  clock: Clock;
  state(): DoorState;
  /** With none, as before a class is chosen, the door remembers nobody. */
  circle(): Circle | undefined;
  /** Something that views show has changed outside the state. */
  onChange(): void;
}

/** Decides who comes in to a table or a room without a token of its own. */
export class Door {
  private readonly knocks: Knocks;
  private wrong = { code: '', count: 0 };
  /** Every view holds it, and working it out is slow beside the rest of a move. */
  private link = { secret: '', text: '' };

  constructor(private readonly options: DoorOptions) {
    this.knocks = new Knocks(options.clock, options.onChange);
  }

  invitation(urls: string[]): Invitation {
    const { secret, code, needsCode, locked } = this.options.state();
    if (this.link.secret !== secret) {
      this.link = { secret, text: linkSecret(this.options.database, secret) };
    }
    const isTyped = needsCode && !this.isCodeSpent();
    return { urls, secret: this.link.text, code: isTyped ? code : null, needsCode, locked };
  }

  /** For the host alone. */
  knocking(): Knock[] {
    return this.knocks.waiting();
  }

  /** Why a hello may not come in, if it may not. `isKeptOut` is for somebody known to be removed. */
  refusalOf(hello: Hello, address: string, isKeptOut = false): Farewell | undefined {
    const { locked, needsCode } = this.options.state();
    if (locked) return { cause: 'locked', why: message('dismissed.locked') };
    if (this.knocks.isAllowed(hello.knock)) return undefined;
    const admission = this.admissionOf(hello.device && deviceWith(hello.device).id);
    const isRemoved = isKeptOut || admission === 'removed';
    if (!isRemoved && (admission === 'admitted' || !needsCode)) return undefined;
    if (hello.knock) return this.knock(hello.knock, address, isRemoved);
    // They can see the new code on the wall, like everybody else.
    if (isRemoved) return { cause: 'removed', why: message('door.removed') };
    const why = this.faultIn(hello.code);
    return why && { cause: 'bad-code', why };
  }

  admissionOf(deviceId: string | undefined): Admission | undefined {
    const circle = this.options.circle();
    return circle && deviceId ? admissionOf(this.options.database, circle, deviceId) : undefined;
  }

  /** Within a change: the device has come in, and need not ask again. A knock is good once. */
  remember(deviceId: string | undefined, knock?: string): void {
    if (this.knocks.isAllowed(knock) || !this.admissionOf(deviceId)) this.letBackIn(deviceId);
    this.options.database.whenCommitted(() => this.knocks.end(knock));
  }

  letBackIn(deviceId: string | undefined): void {
    this.setAdmission(deviceId, 'admitted');
  }

  /** Within a change. The codes change too, since the device has seen them. */
  shutOut(state: DoorState, deviceId: string | undefined): void {
    this.setAdmission(deviceId, 'removed');
    state.secret = newToken();
    changeCode(state);
  }

  /** Within a change: the door is now for other people. */
  renew(state: DoorState): void {
    Object.assign(state, { needsCode: true, secret: newToken() });
    changeCode(state);
    this.forgetKnocks();
  }

  /** Within a change: what the host asks of it. */
  perform(state: DoorState, action: DoorAction): Refusal | undefined {
    switch (action.type) {
      case 'set-door':
        state.locked = action.locked;
        state.needsCode = action.needsCode;
        if (action.locked) this.forgetKnocks();
        return;
      case 'change-code':
        return void changeCode(state);
      case 'answer-knock':
        return this.knocks.answer(action.number, action.allow) ? undefined : refuse('door.gone');
    }
  }

  forgetKnocks(): void {
    this.knocks.clear();
  }

  private setAdmission(deviceId: string | undefined, admission: Admission): void {
    const circle = this.options.circle();
    if (circle && deviceId) setAdmission(this.options.database, circle, deviceId, admission);
  }

  private knock(secret: string, address: string, wasRemoved: boolean): Farewell {
    const knock = this.knocks.knock(secret, address, wasRemoved);
    if (!knock) return { cause: 'bad-code', why: message('door.tooManyKnocks') };
    if (knock.isAllowed === false) return { cause: 'bad-code', why: message('door.turnedAway') };
    return { cause: 'knocking', why: message('door.waiting', { number: knock.number }) };
  }

  private isCodeSpent(): boolean {
    return this.wrong.code === this.options.state().code && this.wrong.count >= MOST_WRONG_CODES;
  }

  private faultIn(given = ''): Message | undefined {
    const { secret, code } = this.options.state();
    const guess = given.normalize('NFKC').replace(/\s/g, '');
    if (!guess) return message('door.needsCode');
    if (isSameSecret(secret, guess)) return undefined;
    // Last week's link is no guess at the code.
    if (guess.length >= secret.length) return message('door.oldLink');
    if (this.isCodeSpent()) return message('door.tooManyCodes');
    if (isSameSecret(code, guess)) return undefined;
    this.wrong = { code, count: this.wrong.code === code ? this.wrong.count + 1 : 1 };
    if (this.isCodeSpent()) this.options.onChange();
    return message('door.wrongCode');
  }
}
