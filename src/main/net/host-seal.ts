import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import {
  type AEAD,
  AEAD_AES_128_GCM,
  CipherSuite,
  KDF_HKDF_SHA256,
  KEM_DHKEM_X25519_HKDF_SHA256,
} from 'hpke';
import { exportReplyKeys, infoFor, padded, type SealOffer, TAG_BYTES } from '@shared/protocol/seal';
import type { HostKeyPair } from '@main/runtime/tokens';

/** The host's end of a sealed socket. */
export interface HostSeal {
  seal(json: string): Buffer;
  /** Rejects any frame but the client's next. */
  open(frame: Uint8Array): Promise<Uint8Array>;
}

const CIPHER = 'aes-128-gcm';

function encrypt(key: Uint8Array, nonce: Uint8Array, plain: Uint8Array): Buffer {
  const cipher = createCipheriv(CIPHER, key, nonce);
  return Buffer.concat([cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
}

/** The library's own goes through the thread pool, which would part moves that arrive together. */
function nodeAead(): AEAD {
  return {
    ...AEAD_AES_128_GCM(),
    async Open(key, nonce, aad, frame) {
      const decipher = createDecipheriv(CIPHER, key, nonce, { authTagLength: TAG_BYTES });
      decipher.setAAD(aad).setAuthTag(frame.subarray(-TAG_BYTES));
      return Buffer.concat([decipher.update(frame.subarray(0, -TAG_BYTES)), decipher.final()]);
    },
  };
}

const suite = new CipherSuite(KEM_DHKEM_X25519_HKDF_SHA256, KDF_HKDF_SHA256, nodeAead);

export function newOffer({ publicKey }: HostKeyPair): SealOffer {
  return { key: publicKey, nonce: randomBytes(16).toString('base64url') };
}

export async function acceptHandshake(
  pair: HostKeyPair,
  offer: SealOffer,
  handshake: Uint8Array,
): Promise<HostSeal> {
  const [privateKey, publicKey] = await Promise.all([
    suite.DeserializePrivateKey(Buffer.from(pair.privateKey, 'base64url')),
    suite.DeserializePublicKey(Buffer.from(pair.publicKey, 'base64url')),
  ]);
  const context = await suite.SetupRecipient({ privateKey, publicKey }, handshake, {
    info: infoFor(offer),
  });
  const { key, nextNonce } = await exportReplyKeys(context);
  return {
    seal: (json) => encrypt(key, nextNonce(), padded(json)),
    open: (frame) => context.Open(frame),
  };
}
