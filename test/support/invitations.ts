// The invitation of each host that a test has started, so that its guests come as if by the link.

const secrets = new Map<number, () => string | undefined>();

function portOf(address: string | number) {
  return Number(/(\d+)\/?$/.exec(`${address}`)?.[1]);
}

export function noteInvitation(address: string | number, secret: () => string | undefined) {
  secrets.set(portOf(address), secret);
}

/** As it is now. */
export function invitationAt(address: string | number) {
  return secrets.get(portOf(address))?.();
}

/** The link for a bare address. Any other link is left as it is. */
export function invited(address: string) {
  const url = address.startsWith('http') ? address : `http://${address}`;
  const secret = url.includes('#') ? undefined : invitationAt(url);
  return secret ? `${new URL(url).origin}/#code=${secret}` : url;
}
