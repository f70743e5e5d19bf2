import { AEAD_AES_128_GCM, KDF_HKDF_SHA256, KEM_DHKEM_X25519_HKDF_SHA256 } from '@panva/hpke-noble';
import { CipherSuite } from 'hpke';
import { exportReplyKeys, infoFor, padded, type SealOffer } from './seal';

// These ciphers are plain JavaScript, since a page on plain HTTP has no `crypto.subtle`.

/** A client's end of a sealed socket. Frames must be sealed, and opened, in order. */
export interface ClientSeal {
  /** The first frame to send. */
  handshake: Uint8Array;
  seal(json: string): Promise<Uint8Array>;
  /** Rejects any frame but the host's next. */
  open(frame: Uint8Array): Promise<string>;
}

const suite = new CipherSuite(KEM_DHKEM_X25519_HKDF_SHA256, KDF_HKDF_SHA256, AEAD_AES_128_GCM);
const cipher = AEAD_AES_128_GCM();
const decoder = new TextDecoder();

function fromBase64Url(text: string): Uint8Array {
  const bytes = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
}

export async function sealTo(offer: SealOffer): Promise<ClientSeal> {
  const hostKey = await suite.DeserializePublicKey(fromBase64Url(offer.key));
  const { encapsulatedSecret, ctx } = await suite.SetupSender(hostKey, { info: infoFor(offer) });
  const { key, nextNonce } = await exportReplyKeys(ctx);
  return {
    handshake: encapsulatedSecret,
    seal: (json) => ctx.Seal(padded(json)),
    open: async (frame) =>
      decoder.decode(await cipher.Open(key, nextNonce(), new Uint8Array(), frame)),
  };
}
