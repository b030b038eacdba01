/** Says which windows must not leave the machine: not their pixels, their text or their title. */
export interface BlockList {
  /** Judges by name alone, so a private window whose title does not say so is not found. */
  blocks(window: { app: string; title: string }): boolean;
}

const MANAGERS =
  '1password|bitwarden|vaultwarden|keepass\\w*|keeweb|lastpass|dashlane|enpass|nordpass|proton ?pass|roboform|' +
  'passbolt|strongbox|macpass|buttercup|qtpass|pwsafe|safeincloud|zoho vault|authy';
const MANAGER_APP = /* @__PURE__ */ new RegExp(
  `\\b(${MANAGERS}|keychain access|seahorse|kwallet\\w*|pinentry|(tor|mullvad) ?browser)\\d*\\b|` +
    'password ?(manager|safe)|sticky password|^(passwords( and keys)?|keeper|(org gnome world )?secrets)( exe)?$',
);
const MANAGER_TITLE = /(?:^| [-–—] )(?:KeePass(?:XC?)?|1Password|Bitwarden)$/;
const BROWSERS =
  '(google )?chrome|chromium|(mozilla )?firefox|(microsoft |ms)?edge|safari|brave|opera|vivaldi|arc|zen|librewolf|waterfox|yandex';
const BROWSER_APP = /* @__PURE__ */ new RegExp(`\\b(${BROWSERS})\\b|^navigator$`);
const BROWSER_NAME = `(${BROWSERS})( (developer edition|nightly|beta|dev|canary|esr|browser|for testing))?`;
const BROWSER_ENDING = /* @__PURE__ */ new RegExp(
  `( [-–—] (personal|work|profile \\d+))? [-–—] ${BROWSER_NAME}$`,
);

/** Whole page titles, since a page about a password manager has its name in the title too. */
const VAULT_PAGE = /* @__PURE__ */ new RegExp(
  `^(${MANAGERS}|(google )?password manager|(logins & )?passwords|keeper.* vault|(my )?lastpass vault|_crx_\\w+)( web app)?$|` +
    `(^|\\| )(bitwarden web vault|vaultwarden web( vault)?)$|^extension: \\((${MANAGERS})|` +
    `^(all items|my vault|vaults?|logins)\\b.* [-–—|] (${MANAGERS})$`,
);

const PRIVATE =
  'private( browsing| with tor)?|(in )?in[ck][oó]gnito|privater modus|privat|navigation privée|navegación privada|' +
  'navigazione anonima|navegação (privativa|privada|an[oô]nima|anónima)|(modo )?anônim[oa]|privénavigatie|tryb prywatny|' +
  'gizli (gezinti|mod)|приватный (просмотр|режим)|приватний перегляд|инкогнито|анонімний перегляд|' +
  'プライベートブラウ(ジング|ズ)|シークレット( モード)?|隐私浏览|隱私瀏覽(模式)?|[无無]痕(模式|式)|사생활 보호 모드|시크릿 모드';
/** A browser puts its mark last, next to its own name, where a page's title cannot reach. */
const PRIVATE_WINDOW = /* @__PURE__ */ new RegExp(
  `(${BROWSER_NAME} ?([-–—] )?\\(?|— |, (?=private browsing))(${PRIVATE})\\)?$|\\((?!privat\\)|private\\))(${PRIVATE})\\)$|` +
    `(^|— )(${PRIVATE})( de| di| do| von)? ${BROWSER_NAME}$|\\[inprivate\\]|^new (incognito|private|inprivate) tab\\b`,
);

/** Longer than any real title. Only the two ends of a longer one are tried against the built-in names. */
const MAX_TITLE_CHARS = 600;

/** Edge has a zero-width space in its name, and French titles have no-break ones. */
const plain = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();

/** `Google-chrome`, `google_chrome` and `Google Chrome` are one app. */
const appWords = (app: string) =>
  plain(app)
    .replace(/\.(exe|app)$/, '')
    .replace(/[-_.]/g, ' ');

function isPrivatePage(title: string): boolean {
  const half = MAX_TITLE_CHARS / 2;
  const ends = title.length > MAX_TITLE_CHARS ? title.slice(0, half) + title.slice(-half) : title;
  // An extension's pop-up has no title, so a password manager's cannot be told from any other.
  return ends === '' || PRIVATE_WINDOW.test(ends) || VAULT_PAGE.test(ends.replace(BROWSER_ENDING, ''));
}

/**
 * Password managers, private browser windows and the user's own entries. Case is ignored. An entry of `apps`
 * matches from the start of any word of an app's name, and one of `titles` matches anywhere in a title.
 */
export function createBlockList({
  apps = [],
  titles = [],
}: {
  apps?: readonly string[];
  titles?: readonly string[];
} = {}): BlockList {
  const ownApps = apps.map(appWords).filter(Boolean);
  const ownTitles = titles.map(plain).filter(Boolean);
  return {
    blocks(window) {
      const app = appWords(window.app);
      const title = plain(window.title);
      return (
        MANAGER_APP.test(app) ||
        // Some windows do not say whose they are, and a Java or Flatpak one may name only its runtime.
        (!BROWSER_APP.test(app) && MANAGER_TITLE.test(window.title)) ||
        ((app === '' ? title !== '' : BROWSER_APP.test(app)) && isPrivatePage(title)) ||
        ownApps.some((entry) => ` ${app}`.includes(` ${entry}`)) ||
        ownTitles.some((entry) => title.includes(entry))
      );
    },
  };
}
