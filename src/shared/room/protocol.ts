import { z } from 'zod';
import { helloSchema, requestSchema } from '@shared/client-messages';
import { roomActionSchema } from './actions';

/** A client that knows of rooms says so. Its token is a device's, the teacher's or the projector's. */
const roomHelloSchema = helloSchema.extend({ room: z.boolean().optional() });
const roomRequestSchema = requestSchema.extend({ action: roomActionSchema });

export const roomMessageSchema = z.discriminatedUnion('type', [roomHelloSchema, roomRequestSchema]);

export type RoomHello = z.infer<typeof roomHelloSchema>;
export type RoomRequest = z.infer<typeof roomRequestSchema>;
/** All that a client may say to a room. */
export type RoomMessage = z.infer<typeof roomMessageSchema>;
