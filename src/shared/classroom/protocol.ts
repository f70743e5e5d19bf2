import { z } from 'zod';
import { helloSchema, requestSchema } from '@shared/protocol/client-messages';
import { roomActionSchema } from './actions';

const roomRequestSchema = requestSchema.extend({ action: roomActionSchema });

export const roomMessageSchema = z.discriminatedUnion('type', [helloSchema, roomRequestSchema]);

export type RoomRequest = z.infer<typeof roomRequestSchema>;
/** All that a client may say to a room. */
export type RoomMessage = z.infer<typeof roomMessageSchema>;
