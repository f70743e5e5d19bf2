// What both ends of a sealed socket share. The construction is RFC 9180's base mode, with X25519,
// HKDF-SHA256 and AES-128-GCM, and replies are sealed as its section 9.8 says.

/** The host's public key, and a nonce for this socket alone. Both are in base64url. */
export interface SealOffer {
  key: string;
  nonce: string;
}

export const TAG_BYTES = 16;
const KEY_BYTES = 16;
const NONCE_BYTES = 12;
/** A move, an answer or a hello fits in one block, so its length tells nothing of a word or name. */
const BLOCK_BYTES = 256;
const SPACE = 0x20;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$|^::1$/i;

const encoder = new TextEncoder();

/** Of an address or a name, with or without its port. */
export function isLoopback(address: string): boolean {
  return LOOPBACK.test(address);
}

/** With the host's nonce in it, a recorded handshake gives other keys on another socket. */
export function infoFor({ nonce }: SealOffer): Uint8Array {
  return encoder.encode(`wordtable ${nonce}`);
}

/** JSON may end in spaces, so nothing has to take these off. */
export function padded(json: string): Uint8Array {
  const bytes = encoder.encode(json);
  const blocks = new Uint8Array(Math.ceil(bytes.length / BLOCK_BYTES) * BLOCK_BYTES);
  blocks.fill(SPACE, bytes.length).set(bytes);
  return blocks;
}

export interface ReplyKeys {
  key: Uint8Array;
  /** Counts as section 5.2 does, so a frame that is dropped, repeated or moved will not open. */
  nextNonce(): Uint8Array;
}

export async function exportReplyKeys(context: {
  Export(label: Uint8Array, length: number): Promise<Uint8Array>;
}): Promise<ReplyKeys> {
  const key = await context.Export(encoder.encode('response key'), KEY_BYTES);
  const base = await context.Export(encoder.encode('response nonce'), NONCE_BYTES);
  let count = 0n;
  return {
    key,
    nextNonce() {
      const counter = new DataView(new ArrayBuffer(NONCE_BYTES));
      counter.setBigUint64(NONCE_BYTES - 8, count++);
      return base.map((byte, index) => byte ^ counter.getUint8(index));
    },
  };
}
