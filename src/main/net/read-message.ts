import type { ZodError } from 'zod';
import { clientMessageSchema, requestSchema, type ClientMessage } from '@shared/client-messages';
import type { Refusal } from '@shared/outcome';
import { cleanText } from '@shared/text';

const MAX_FAULT_LENGTH = 200;
const withIdSchema = requestSchema.pick({ id: true });

/** A refusal carries the request's id, if it had one, so that its sender stops waiting. */
export type Reading = { ok: true; value: ClientMessage } | (Refusal & { id: string | null });

export function readMessage(text: string): Reading {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return unreadable(null, 'it is not JSON');
  }
  const message = clientMessageSchema.safeParse(json);
  if (message.success) return { ok: true, value: message.data };
  return unreadable(withIdSchema.safeParse(json).data?.id ?? null, firstFault(message.error));
}

function unreadable(id: string | null, fault: string): Reading {
  return { ok: false, id, reason: `The table could not read that message (${fault}).` };
}

function firstFault({ issues: [issue] }: ZodError): string {
  const parts = [issue?.path.join('.'), issue?.message];
  return cleanText(parts.filter(Boolean).join(': '), MAX_FAULT_LENGTH);
}
