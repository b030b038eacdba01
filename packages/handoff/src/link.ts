/** The web, and the schemes of the providers' own apps. Any other could run a script or start a program. */
const SAFE_SCHEME = /^(https?|mailto|slack|discord|tg|whatsapp|imessage|sms):$/;

/** The link as a browser reads it, if it is safe to open on a click. */
export function safeLink(url: string | undefined): string | undefined {
  if (!url || !URL.canParse(url)) return undefined;
  const { protocol, username, password, href } = new URL(url);
  // "https://slack.com@example.com" reads as one site and opens another.
  return SAFE_SCHEME.test(protocol) && !username && !password ? href : undefined;
}
